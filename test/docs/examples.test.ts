import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { split } from "shlex";
import { expect, test } from "vitest";
import { load, render, run } from "../../dist/api.js";
import { linkPackage } from "../support/link-package.ts";
import { workspace } from "../support/studies.ts";
import { examplesOf, filesOf, PAGES } from "./pages.ts";

const TUTORIAL = "docs/tutorial.md";
const CUT = "…";

function examples(language) {
  return PAGES.flatMap((page) => examplesOf(page, language).map((text, at) => [at + 1, page, text]));
}

const scenarios = examples("yaml").filter(([, , text]) => /^fleets:/m.test(text) && /^rulebook:/m.test(text));

test.each(scenarios)("YAML block %i of %s plays and makes a report", async (_, page, text) => {
  const { folder } = workspace({ ...filesOf(page), "example.yaml": text });
  const results = await run(await load(join(folder, "example.yaml"), { trials: 64 }), { workers: 1 });
  expect(results.cells[0].trials).toBeGreaterThan(0);
  expect((await render(results))["summary.md"]).not.toMatch(/\b(undefined|NaN)\b/);
});

test.each(examples("js"))("script %i of %s runs beside the starter scenario", async (_, page, text) => {
  const { folder, seatrial } = workspace({ ...filesOf(page), "example.mjs": text });
  linkPackage(folder);
  await seatrial("init");
  expect(execFileSync(process.execPath, ["example.mjs"], { cwd: folder, encoding: "utf8" })).not.toBe("");
});

test("the tutorial's commands, run in order, print what it shows (`npm run reference` rewrites it)", async () => {
  const { seatrial } = workspace(filesOf(TUTORIAL));

  /** Output that the page cuts short keeps its number of lines. */
  async function retyped(exchange) {
    const [command, ...shown] = exchange.trimEnd().split("\n");
    const { status, stdout, stderr } = await seatrial(...split(command).slice(2));
    expect(status, `${command}\n${stderr}`).toBe(0);
    const lines = stdout.trimEnd().split("\n");
    return [command, ...(shown.at(-1) === CUT ? [...lines.slice(0, shown.length - 1), CUT] : lines)].join("\n");
  }

  let page = readFileSync(TUTORIAL, "utf8");
  for (const exchange of examplesOf(TUTORIAL, "console").flatMap((text) => text.split(/\n(?=\$ )/))) {
    const typed = await retyped(exchange);
    page = page.replace(exchange, () => typed);
  }
  await expect(page).toMatchFileSnapshot(resolve(TUTORIAL));
});

test("the README's first command plays its study", async () => {
  const [, file] = /npx seatrial run (\S+)/.exec(examplesOf("README.md", "sh")[0]);
  const { status, stdout } = await workspace({}).seatrial("run", resolve(file), "--trials", "64");
  expect(status).toBe(0);
  expect(readFileSync("README.md", "utf8")).toContain(/^Report: (.*)/m.exec(stdout)[1]);
});

test("the page of commands has every command and flag that help gives", async () => {
  const { seatrial } = workspace({});
  const rows = readFileSync("docs/commands.md", "utf8").split("\n");
  const { stdout } = await seatrial("--help");
  const commands = stdout.split("\n\n").find((part) => part.startsWith("Commands:"));
  for (const [, command] of commands.matchAll(/^ +seatrial (\w+)/gm)) {
    expect(rows).toContainEqual(expect.stringMatching(`^\\| \`${command}\\b`));
    const help = await seatrial(command, "--help");
    for (const [, flag] of help.stdout.matchAll(/^ +(--(?!version)[\w-]+)/gm)) {
      expect(rows).toContainEqual(expect.stringMatching(`^\\| \`${flag}\\b[^|]*\\|[^|]*\`${command}\``));
    }
  }
});
