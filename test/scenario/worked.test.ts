import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { findScenarios } from "../../sim/studies/find.ts";
import { workspace } from "../support/studies.ts";

const FOLDER = fileURLToPath(new URL("../../scenarios", import.meta.url));
const WORKED = findScenarios([FOLDER]).map((file) => [basename(file), file]);

test.each(WORKED)("the worked study %s plays, states its findings, and passes any gate", async (_, file) => {
  const { seatrial, read } = workspace({});
  // A gate needs its own trials to be decided.
  const trials = /^expect:/m.test(readFileSync(file, "utf8")) ? [] : ["--trials", "100"];
  const { status, stdout } = await seatrial("run", file, ...trials, "--workers", "1", "--out", ".");
  const { title, cells } = JSON.parse(read("results.json"));
  expect(status).toBe(0);
  expect(cells.length).toBeGreaterThan(0);
  expect(stdout).toContain(title);
  expect(stdout).not.toMatch(/undefined|NaN|\[object/);
});
