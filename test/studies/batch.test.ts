import { expect, test } from "vitest";
import { results as format } from "../../sim/results/format.ts";
import { cellSetup } from "../../sim/studies/cell-setup.ts";
import { loaded, RAID, refusal, resultsOf } from "../support/studies.ts";

const MARINES = "fleets.raiders.ships.longship.marines";

async function valuesOf(span, path = "engagement.range") {
  return (await resultsOf({ ...RAID, trials: 1, sweep: { [path]: span } })).sweep[0].values;
}

test("a sweep plays every combination, with each variant after its base", async () => {
  const sweep = { [MARINES]: [0, 20], "conditions.weather": ["becalmed", "storm"] };
  const results = await resultsOf({ ...RAID, sweep, variants: { sturdy: { "rules.ships.cog.hull": 70 } } });
  expect(format.safeParse(results).error).toBeUndefined();
  expect(results.cells.map(({ settings, variant }) => `${Object.values(settings)} ${variant}`)).toEqual(
    ["0,becalmed", "0,storm", "20,becalmed", "20,storm"].flatMap((point) => [`${point} null`, `${point} sturdy`]),
  );
});

test("a cell of a study equals the same settings run alone", async () => {
  const variants = { near: { "engagement.range": 200 } };
  const { cells } = await resultsOf({ ...RAID, sweep: { "fleets.*.ships.*.archers": [1, 5] }, variants });
  const [alone] = (await resultsOf({ ...RAID, engagement: { range: 200 } })).cells;
  expect(cells[3].metrics).toMatchObject(alone.metrics);
});

test("a variant that touches nothing differs by exactly 0 in every metric", async () => {
  const { cells } = await resultsOf({ ...RAID, variants: { idle: { "rules.ships.galleon.hull": 99 } } });
  for (const { difference } of Object.values(cells[1].metrics)) {
    expect(difference).toMatchObject({ mean: 0, verdict: "no detectable difference" });
  }
});

test("a variant that matters gets a verdict, and its difference is its mean less the base's", async () => {
  const { cells } = await resultsOf({ ...RAID, variants: { three: { "fleets.traders.ships.cog.count": 3 } } });
  const [base, variant] = cells.map(({ metrics }) => metrics["traders.cost"]);
  expect(variant.difference).toMatchObject({ mean: variant.mean - base.mean, verdict: "higher" });
});

test("a variant overrides a swept path, and follows a swept param", async () => {
  const scenario = loaded({
    ...RAID,
    params: { men: 1 },
    sweep: { "engagement.range": [100], "params.men": [7, 9] },
    variants: { far: { "engagement.range": 900, [MARINES]: "$men" } },
  });
  const setup = await cellSetup(scenario, 3);
  expect([setup.engagement.range, setup.fleets[0].ships[0].marines]).toEqual([900, 9]);
  await expect(cellSetup(scenario, 4)).rejects.toThrow("cells 0 to 3");
});

test("a span takes about ten steps unless told, and may run downwards or in fractions", async () => {
  expect(await valuesOf({ from: 3, to: 6 })).toEqual([3, 4, 5, 6]);
  expect(await valuesOf({ from: 0, to: "3,000" })).toHaveLength(11);
  expect(await valuesOf({ from: 50, to: 0, step: 20 })).toEqual([50, 30, 10]);
  expect(await valuesOf({ from: 0.1, to: 0.3, step: 0.1 }, "rules.melee.kills")).toEqual([0.1, 0.2, 0.3]);
  expect(await valuesOf({ from: 0, to: "50%", step: "25%" }, "rules.melee.kills")).toEqual(["0%", "25%", "50%"]);
  expect(await valuesOf(["1_000", "2e3"])).toEqual([1000, 2000]);
});

test("past 50 cells, distributions keep only their percentiles", async () => {
  const { cells } = await resultsOf({
    ...RAID,
    trials: 5,
    sweep: { "engagement.range": { from: 0, to: 50, step: 1 } },
  });
  expect(Object.keys(cells[0].metrics.rounds)).toEqual(["mean", "low", "high", "median", "p5", "p95"]);
});

test("an audit flips each ruling that can matter, and ranks them by their effect", async () => {
  const { audit, cells, background } = await resultsOf({ ...RAID, audit: "rulings" });
  expect(new Set(audit.map(({ ruling }) => ruling))).toEqual(new Set(background.rulings.map(({ name }) => name)));
  const sizes = audit.map(({ difference }) => Math.abs(difference.mean));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  const [{ ruling, to, cell }] = audit;
  const [alone] = (await resultsOf({ ...RAID, rulings: { [ruling]: to } })).cells;
  expect(cells[cell].metrics).toMatchObject(alone.metrics);
});

test.each([
  [{ sweep: { [MARINES]: [10, 999] } }, /study\.yaml:\d+:\d+.*marines: 999/],
  [{ sweep: { "engagement.rnage": [1], [`${MARINES}s`]: [1] } }, /did you mean range[\s\S]*did you mean marines/],
  [{ sweep: { "engagement.range": [5, "5"] } }, /lists 5 twice/],
  [{ sweep: { [MARINES]: [1], "fleets.*.ships.*.marines": [2] } }, /both sweep/],
  [{ sweep: { "engagement.range": { from: 0, to: 9, step: 0 } } }, /step can't be 0/],
  [{ sweep: { "engagement.range": { from: 1, to: "9%" } } }, /mixes percentages/],
  [{ sweep: { "engagement.range": { from: 0, to: 99_999, step: 1 } } }, /100,000 cells/],
  [{ variants: { sail: { engagement: null, voyage: { miles: 100 } } } }, /variants\.sail.*engagement or a voyage/],
  [{ audit: "rulings", sweep: { [MARINES]: [1] } }, /audit can't be combined with sweep/],
  [{ metric: "raiders.scor" }, /did you mean raiders\.score/],
])("%j is refused before any trial", async (study, message) => {
  expect(await refusal({ ...RAID, ...study })).toMatch(message);
});

const PASSAGE = {
  rulebook: "seafaring",
  trials: 3000,
  fleets: { traders: { ships: { caravel: {} } } },
  voyage: { miles: 1000 },
};

test.each([
  [
    { ...RAID, trials: 3000, fleets: { ...RAID.fleets, raiders: { tactic: "ram", ships: { dromond: {} } } } },
    { "rules.ships.cog.hull": 56 },
  ],
  [PASSAGE, { "rules.ships.caravel.seaworthiness": 72 }],
])("pairing a small change needs under a quarter of the trials of independent runs (%#)", async (scenario, small) => {
  const { cells, metric } = await resultsOf({ ...scenario, variants: { small } });
  const [base, variant] = cells.map(({ metrics }) => metrics[metric]);
  const variance = ({ low, high }) => (high - low) ** 2;
  expect(variant.difference.mean).not.toBe(0);
  expect(variance(variant.difference) / (variance(base) + variance(variant))).toBeLessThan(1 / 4);
});

test("a variant under the other rulebook is compared on the metrics that both have", async () => {
  const { cells, metric } = await resultsOf({ ...PASSAGE, variants: { sailing: { rulebook: "sailing" } } });
  const [base, variant] = cells.map(({ metrics }) => metrics);
  expect(metric).toBe("traders.arrived");
  expect(variant["traders.days"].difference.mean).toBe(variant["traders.days"].mean - base["traders.days"].mean);
  expect(variant["weather.stormy"]).not.toHaveProperty("difference");
});

test("a path with so many wildcards that it would never end is refused", async () => {
  const sweep = { [`rules.tables.ram.rows.7${".*".repeat(25)}`]: [1, 2] };
  expect(await refusal({ ...RAID, sweep })).toContain("stands for too many values");
});
