import { accessSync, constants, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderFiles } from "../reports/index.ts";
import { RAID, resultsOf } from "./support/studies.ts";

const read = (file) => readFileSync(file, "utf8");
const manifest = JSON.parse(read("package.json"));

test("the build leaves the command executable", () => {
  expect(() => accessSync(manifest.bin.seatrial, constants.X_OK)).not.toThrow();
});

test("the lock file names no registry, so that it installs from any", () => {
  expect(read("package-lock.json")).not.toContain('"resolved"');
});

test("every dependency is either bundled with its licence or imported from the installed package", () => {
  const notices = readdirSync("dist/licences").map((file) => read(`dist/licences/${file}`));
  const bundled = notices.flatMap((text) => text.match(/^Includes .*/gm)).join(" ");
  const isBundled = (name) => bundled.includes(` ${name} `);
  expect(Object.keys(manifest.dependencies).filter((name) => !isBundled(name))).toEqual(["open", "piscina"]);
  expect(Object.keys(manifest.devDependencies).filter(isBundled)).toEqual([]);
});

test("a report carries the licences of the libraries in it", async () => {
  const page = (await renderFiles(await resultsOf(RAID)))["report.html"];
  for (const name of ["vega-lite", "vega-embed", "d3-scale"])
    expect(page).toMatch(new RegExp(`Includes.* ${name} \\d`));
  expect(page).toContain("Redistribution and use in source and binary forms");
});

test("the changelog has an entry for this version", () => {
  expect(read("CHANGELOG.md")).toContain(`\n## ${manifest.version}\n`);
});
