import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RAID, workspace } from "../support/studies.ts";

test.each([
  [
    "a gated sweep with variants, under a rulebook file",
    {
      ...RAID,
      rulebook: "./house.yaml",
      trials: 101,
      sweep: { "engagement.range": [200, 3000] },
      variants: { sturdy: { "rules.ships.cog.hull": 70 }, 2: {} },
      expect: { "raiders.score": { min: "85%" } },
    },
  ],
  ["a matrix that chooses its tactics", { rulebook: "seafaring", trials: 2, matrix: { ships: ["cog", "dromond"] } }],
])("shards of %s merge to the bytes of one run, with no scenario at hand", async (_, scenario) => {
  const { seatrial, read, folder } = workspace({
    "s.yaml": scenario,
    "house.yaml": { extends: "seafaring", ships: { cog: { hull: 40 } } },
  });
  const run = (...flags) =>
    seatrial("run", "s.yaml", "--seed", "5", "--set", "conditions.weather=storm", "--workers", "1", ...flags);
  const [whole] = await Promise.all([
    run("--out", "whole"),
    run("--shard", "1/3", "--out", "a"),
    run("--shard", "2/3", "--out", "b"),
    run("--shard", "3/3", "--out", "b"),
  ]);
  for (const name of ["s.yaml", "house.yaml"]) rmSync(join(folder, name));
  expect((await seatrial("merge", "b", "a", "--out", "merged")).status).toBe(whole.status);
  for (const name of ["results.json", "results.csv", "summary.md", "report.html"]) {
    expect(read(`merged/${name}`) === read(`whole/${name}`), name).toBe(true);
  }
});

test("merge names missing, repeated, foreign and damaged shards", async () => {
  const { seatrial, write, read } = workspace({ "raid.yaml": RAID });
  await seatrial("run", "raid.yaml", "--shard", "1/3", "--out", "a");
  await seatrial("run", "raid.yaml", "--shard", "2/3", "--out", "other", "--seed", "2");
  write("copy/shard-1-of-3.jsonl", read("a/shard-1-of-3.jsonl"));
  write("cut/shard-1-of-3.jsonl", read("a/shard-1-of-3.jsonl").slice(0, 5000));
  const { status, stderr } = await seatrial("merge", "other", "a", "copy", "--out", "merged");
  expect(status).toBe(2);
  expect(stderr).toMatch(/other.shard-2-of-3.jsonl: shard 2\/3 is foreign: it has another seed/);
  expect(stderr).toContain("Shard 1/3 is repeated");
  expect(stderr).toContain("Shards 2/3 and 3/3 of raid.yaml are missing");
  expect((await seatrial("merge", "cut", ".", "--out", "merged")).stderr).toMatch(/damaged[\s\S]*no finished shard/);
});
