import { expect, test } from "vitest";
import { Runner } from "../../sim/run/runner.ts";
import { looksFor } from "../../sim/studies/looks.ts";
import { here, loaded, RAID, refusal, resultsOf } from "../support/studies.ts";

const { trials: _, ...OPEN } = RAID;
const MIRROR = { ...RAID, fleets: { red: RAID.fleets.raiders, blue: RAID.fleets.raiders } };

function widest({ cells: [{ metrics }], measures }) {
  const rates = Object.entries(metrics).filter(([name]) => measures[name].kind === "rate");
  return Math.max(...rates.flatMap(([, { mean, low, high }]) => [mean - low, high - mean]));
}

test("precision stops at the first look where every rate is tight enough, on trials from 0", async () => {
  const scenario = { ...OPEN, precision: "2%" };
  const results = await resultsOf(scenario);
  const { trials } = results.cells[0];
  const looks = looksFor(loaded(scenario));
  expect(widest(results)).toBeLessThanOrEqual(0.02);
  expect(widest(await resultsOf({ ...RAID, trials: looks[looks.indexOf(trials) - 1] }))).toBeGreaterThan(0.02);
  expect(results.cells).toEqual((await resultsOf({ ...RAID, trials })).cells);
});

test("each swept cell stops by itself, but a base and its variants stop together", async () => {
  const sweep = { "fleets.traders.tactic": ["flee", "hold"], "fleets.raiders.ships.longship.marines": [100] };
  const alone = await resultsOf({ ...OPEN, precision: "2%", sweep });
  expect(alone.cells[0].trials).toBeGreaterThan(alone.cells[1].trials);
  const variants = { held: { "fleets.traders.tactic": "hold" } };
  const paired = await resultsOf({ ...OPEN, precision: "2%", variants });
  expect(paired.cells[1].trials).toBe(paired.cells[0].trials);
});

test("a cell that runs out of trials short of its precision says so", async () => {
  const { cells, notices } = await resultsOf({ ...OPEN, precision: "0.1%", "most-trials": 500 });
  expect(cells[0].trials).toBe(500);
  expect(notices.join()).toMatch(/short of the precision/);
});

test("a gate passes or fails at once when the answer is clear", async () => {
  const { gate, cells } = await resultsOf({ ...RAID, expect: { "raiders.score": { min: "50%" }, rounds: { max: 2 } } });
  expect(gate.checks.map(({ outcome }) => outcome)).toEqual(["pass", "fail"]);
  expect([gate.outcome, cells[0].trials]).toEqual(["fail", 300]);
});

test("a gate plays more trials while it is undecided", async () => {
  const { gate, cells } = await resultsOf({ ...MIRROR, expect: { "red.score": { min: "45%", max: "55%" } } });
  expect(gate.outcome).toBe("pass");
  expect([600, 1200, 2400, 4800]).toContain(cells[0].trials);
});

test("a bound on the true value stays undecided at the stated most, by an interval wider than 95%", async () => {
  const { gate, cells } = await resultsOf({ ...MIRROR, "most-trials": 2000, expect: { "red.score": { min: 0.5 } } });
  expect([gate.outcome, gate.mostTrials, cells[0].trials]).toEqual(["undecided", 2000, 2000]);
  const [judged, shown] = [gate.checks[0].estimate, cells[0].metrics["red.score"]];
  // Four looks share the 5%, which takes 2.498 standard errors in place of 1.960.
  expect((judged.high - judged.low) / (shown.high - shown.low)).toBeCloseTo(2.498 / 1.96, 2);
});

test("a gate holds for every cell, and * stands for every fleet", async () => {
  const variants = { near: { "engagement.range": 100 } };
  const { gate } = await resultsOf({ ...RAID, variants, expect: { "*.score": { min: "40%" } } });
  expect(gate.checks.map(({ cell, metric, outcome }) => `${cell} ${metric} ${outcome}`)).toEqual([
    "0 raiders.score pass",
    "0 traders.score fail",
    "1 raiders.score pass",
    "1 traders.score fail",
  ]);
});

test("a stopped run never passes its gate", async () => {
  const runner = new Runner(here);
  const play = runner.play.bind(runner);
  runner.play = (...request) => play(...request).finally(() => runner.interrupt());
  const { gate, partial } = await resultsOf({ ...RAID, expect: { "raiders.score": { min: "10%" } } }, runner);
  expect([partial, gate.checks[0].outcome, gate.outcome]).toEqual([true, "pass", "undecided"]);
});

test.each([
  [
    { expect: { "pirates.score": { min: 0.4 }, round: { max: 9 } } },
    /"pirates.score" is not a metric[\s\S]*did you mean rounds/,
  ],
  [{ expect: { draw: {} } }, /needs a min, a max or both/],
  [{ expect: { draw: { min: "60%", max: "40%" } } }, /min above its max/],
  [{ expect: { draw: { max: 45 } } }, /write 45%/],
  [{ expect: { rounds: { max: "45%" } } }, /can't be percentages/],
  [{ expect: {} }, /expect needs a metric/],
  [{ "most-trials": 9 }, /limits expect or precision/],
])("%j is refused before any trial", async (study, message) => {
  expect(await refusal({ ...RAID, ...study })).toMatch(message);
});
