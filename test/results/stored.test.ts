import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { load } from "../../dist/api.js";
import { readResults } from "../../sim/results/read.ts";
import { workspace } from "../support/studies.ts";

// These files were written by the first release. Never rewrite them: every later release must open them as they are.
const FOLDER = "test/fixtures/format-1";

describe.each(readdirSync(FOLDER))("%s, stored in format 1,", (name) => {
  const file = resolve(FOLDER, name);
  const stored = JSON.parse(readFileSync(file, "utf8"));

  test("is read whole, and the scenario in it still loads", async () => {
    expect(await readResults(file)).toEqual(stored);
    expect((await load(file)).title).toBe(stored.title);
  });

  test("gives a report, and a CSV with its figures", async () => {
    const { seatrial, read } = workspace({});
    expect(await seatrial("report", file, "--out", ".")).toMatchObject({ stderr: "", status: 0 });
    expect(read("report.html")).toContain("<figure");
    expect(read("summary.md")).not.toMatch(/\b(undefined|NaN)\b/);
    for (const { metrics } of stored.cells) expect(read("results.csv")).toContain(`${Object.values(metrics)[0].mean}`);
  });
});
