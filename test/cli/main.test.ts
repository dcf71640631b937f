import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../scenario/files.ts";

const seatrial = (words, cwd) =>
  spawnSync(process.execPath, [resolve("dist/cli.js"), ...words], { cwd, encoding: "utf8" });

test("init writes a scenario that check accepts", () => {
  const folder = folderOf();
  expect(seatrial(["init"], folder).status).toBe(0);
  expect(seatrial(["check", "duel.yaml"], folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("valid"),
  });
});

test("help has examples", () => {
  expect(seatrial(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Examples:\n +seatrial init/),
  });
});

test.each([
  ["", /Name a command/],
  ["sail", /Unknown command: sail/],
  ["rules --all", /Unknown argument: all/],
  ["odds 2d6 --modifier 1 --modifier 2", /^--modifier is given more than once.*\n.*\n$/],
  ["odds 2d", /not a dice expression/],
])("%j exits with status 2 and no stack trace", (line, message) => {
  const { status, stderr } = seatrial(line.split(" ").filter(Boolean));
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
