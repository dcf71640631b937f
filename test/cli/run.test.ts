import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RAID, workspace } from "../support/studies.ts";

const FILES = ["report.html", "results.csv", "results.json", "summary.md"];
const SOON = { timeout: 120_000, interval: 20 };

test("a run prints its findings, and writes its files beside whatever else is in the folder", async () => {
  const { seatrial, folder, read } = workspace({ "raid.yaml": RAID, "out/raid/notes.txt": "mine" });
  const { status, stdout } = await seatrial("run", "raid.yaml");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Raiders win \d/)]);
  expect(readdirSync(join(folder, "out/raid"))).toEqual(["notes.txt", ...FILES]);
  expect(read("out/raid/results.json")).not.toContain(folder);
});

test("results are the same bytes for 1, 2 and 7 workers, with precision too", async () => {
  const study = { sweep: { "engagement.range": [200, 3000] }, variants: { sturdy: { "rules.ships.cog.hull": 70 } } };
  const { seatrial, read } = workspace({ "raid.yaml": { ...RAID, ...study } });
  const runs = await Promise.all(
    ["1", "2", "7"].map((workers) =>
      seatrial("run", "raid.yaml", "--precision", "2%", "--workers", workers, "--out", workers, "--json"),
    ),
  );
  expect(runs.map(({ stdout }) => stdout)).toEqual(Array(3).fill(read("1/results.json")));
});

test("a folder's scenarios each get a folder and share an index, and one failed gate gives status 1", async () => {
  const { seatrial, read, folder } = workspace({
    "set/base.yaml": { rulebook: "./house.yaml", trials: 50 },
    "set/house.yaml": { extends: "seafaring", ships: { cog: { hull: 70 } } },
    "set/raid.yaml": { extends: "base.yaml", fleets: RAID.fleets },
    "more/raid.yaml": { ...RAID, expect: { "raiders.score": { max: "10%" } } },
  });
  const { status, stdout, stderr } = await seatrial("run", "set", "more/raid.yaml", "set/raid.yaml", "--quiet");
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining("the balance gate failed")]);
  expect(readdirSync(join(folder, "out"))).toEqual(["index.html", "raid", "raid-2"]);
  expect(read("out/index.html")).toContain("raid-2/report.html");
});

test("one bad scenario stops them all before any is played", async () => {
  const { seatrial, folder } = workspace({ "a.yaml": RAID, "b.yaml": { ...RAID, metric: "luck" } });
  expect(await seatrial("run", ".")).toMatchObject({ status: 2, stderr: expect.stringMatching(/^b\.yaml:\d+:\d+/) });
  expect(existsSync(join(folder, "out"))).toBe(false);
});

test.each([
  [["--workers", "0"], "--workers 0: expected a whole number"],
  [["--seed", "1", "--seed", "2"], "--seed is given more than once"],
  [["--shard", "0/2"], "--shard 0/2: expected i/n"],
  [["--shard", "1/2", "--precision", "1%"], "--shard can't be combined with precision"],
  [["--out", "raid.yaml", "--trials", "1e12"], "raid.yaml: can't write here"],
])("%j is refused", async (flags, message) => {
  const { status, stderr } = await workspace({ "raid.yaml": RAID }).seatrial("run", "raid.yaml", ...flags);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("check says how many cells and trials a run would be", async () => {
  const { seatrial } = workspace({ "raid.yaml": { ...RAID, sweep: { "engagement.range": [100, 200, 300] } } });
  const { status, stdout } = await seatrial("check", "raid.yaml", "--trials", "2,000");
  expect([status, stdout]).toEqual([0, "raid.yaml: valid; 3 cells of 2,000 trials, 6,000 trials in all.\n"]);
});

test("Ctrl-C writes partial files beside the last whole ones, and a killed run goes on from its checkpoint", async () => {
  const { seatrial, start, folder, read } = workspace({ "raid.yaml": { ...RAID, expect: { draw: { max: "50%" } } } });
  const names = () => readdirSync(join(folder, "out/raid"));
  const saved = () => {
    const checkpoint = names().find((name) => name.startsWith("checkpoint"));
    return Number(checkpoint ? /"trials":(\d+)/.exec(read(`out/raid/${checkpoint}`))?.[1] : 0);
  };
  await seatrial("run", "raid.yaml");
  const whole = read("out/raid/results.json");
  const endless = ["run", "raid.yaml", "--trials", "1e11", "--workers", "1"];

  const killed = start(...endless);
  await expect.poll(saved, SOON).toBeGreaterThan(0);
  await expect.poll(() => killed.printed.stderr, SOON).toMatch(/0% +[\d,]+ of 100,000,000,000 trials, .* left/);
  killed.child.kill("SIGKILL");
  await killed.done;
  const before = saved();

  const stopped = start(...endless);
  await expect.poll(() => stopped.printed.stderr, SOON).toContain("Resuming");
  stopped.child.kill("SIGINT");
  expect((await stopped.done).status).toBe(130);
  const partial = JSON.parse(read("out/raid/results.partial.json"));
  expect(partial).toMatchObject({ partial: true, gate: { outcome: "undecided" } });
  expect(partial.cells[0].trials).toBeGreaterThanOrEqual(before);
  expect(read("out/raid/results.json")).toBe(whole);

  const other = await seatrial("run", "raid.yaml");
  expect([other.stderr, read("out/raid/results.json")]).toEqual(["", whole]);
  expect(names().filter((name) => !name.startsWith("."))).toEqual([expect.stringMatching(/^checkpoint/), ...FILES]);
});

test("a scenario that finished keeps its checkpoint until those after it have", async () => {
  const { seatrial, start, folder, write } = workspace({ "all/a.yaml": RAID, "all/b.yaml": { ...RAID, trials: 1e11 } });
  const stopped = start("run", "all", "--workers", "1");
  await expect.poll(() => stopped.printed.stdout, SOON).toContain("Report:");
  stopped.child.kill("SIGINT");
  expect((await stopped.done).status).toBe(130);
  write("all/b.yaml", RAID);
  const { status, stderr } = await seatrial("run", "all");
  expect([status, stderr]).toEqual([0, expect.stringContaining("Resuming a.yaml")]);
  expect(readdirSync(join(folder, "out/a")).filter((name) => name.startsWith("checkpoint"))).toEqual([]);
});

test("--watch runs again when a file that the scenario names changes, and outlasts a slip in it", async () => {
  const { start, write, read } = workspace({ "parts/base.yaml": RAID, "raid.yaml": { extends: "parts/base.yaml" } });
  const { child, printed, done } = start("run", "raid.yaml", "--watch", "--workers", "1");
  await expect.poll(() => printed.stderr, SOON).toContain("Watching");
  write("parts/base.yaml", { ...RAID, trials: "many" });
  await expect.poll(() => printed.stderr, SOON).toMatch(/"many"[\s\S]*Watching/);
  write("parts/base.yaml", { ...RAID, trials: 77 });
  await expect.poll(() => JSON.parse(read("out/raid/results.json")).cells[0].trials, SOON).toBe(77);
  child.kill("SIGINT");
  expect((await done).status).toBe(130);
});
