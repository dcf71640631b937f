import { expect, test } from "vitest";
import { sectionsOf } from "../../reports/sections.ts";
import { results as format } from "../../sim/results/format.ts";
import { refusal, resultsOf } from "../support/studies.ts";

const KEYS = { budget: { from: 40_000, to: 80_000 }, loadout: { marines: "100%" }, tactic: "board", extras: false };

/** A type and its twin, which differs only by `figures`. */
function twins(rulebook, type, figures, keys = {}) {
  const price = { ...KEYS, ships: [type, "twin"], ...keys };
  return {
    rulebook,
    trials: 512,
    engagement: { range: 100 },
    rules: { ships: { twin: { like: type, ...figures } } },
    price,
  };
}

const findingsOf = (results) => sectionsOf(results)[0].findings.join(" ");

test.each([
  ["seafaring", "caravel", 10_000, 16_000],
  ["sailing", "small-cog", 5000, 2000],
])("under %s, a mispriced twin of the %s is priced as the ship is", async (rulebook, type, worth, price) => {
  const results = await resultsOf(twins(rulebook, type, { price }));
  expect(format.safeParse(results).error).toBeUndefined();
  const { mean, low, high, list } = results.prices.twin;
  expect(results.prices[type]).toMatchObject({ mean: worth, low: worth, high: worth });
  expect(list).toBe(price);
  expect(high - low).toBeLessThan(0.2 * worth);
  // An interval is about four standard errors wide.
  expect(Math.abs(mean - worth)).toBeLessThanOrEqual(high - low);
  expect(results.pricing.imbalance.change.high).toBeLessThan(0);
});

test("where the loser could run, the pairing is also played with both sides made to fight", async () => {
  const { tactic, ...free } = twins("seafaring", "caravel", { price: 16_000 }).price;
  const results = await resultsOf({ ...twins("seafaring", "caravel", { price: 16_000 }), trials: 256, price: free });
  const [{ fleets, score }] = results.pricing.pitched;
  expect(fleets).toEqual(["caravel", "twin"]);
  expect(score.high - score.low).toBeGreaterThan(0);
  const drawn = ({ metrics, ...cell }) => ({ ...cell, metrics: { ...metrics, draw: { mean: 1, low: 1, high: 1 } } });
  const pitched = [{ fleets, score: { mean: 0.2, low: 0.1, high: 0.3 } }];
  expect(findingsOf({ ...results, cells: results.cells.map(drawn), pricing: { ...results.pricing, pitched } })).toMatch(
    /100% of fights at the new prices are drawn.*1 lopsided pairing: twin scores 80% against caravel/,
  );
});

test("fair prices leave a matrix on other dice less imbalance than list prices do", async () => {
  const base = { rulebook: "seafaring", trials: 256, engagement: { range: 100 } };
  const { extras, ...order } = { ...KEYS, ships: ["cog", "caravel", "coaster"], budget: { from: 80_000, to: 160_000 } };
  const { prices } = await resultsOf({ ...base, price: { ...order, extras } });
  async function imbalance(rules) {
    const sweep = { "matrix.budget": { from: 85_000, to: 155_000, step: 10_000 } };
    const { matrices } = await resultsOf({
      ...base,
      seed: 2,
      trials: 64,
      rules,
      sweep,
      matrix: { ...order, budget: 1e5 },
    });
    const over = (row, column) => matrices.reduce((sum, { scores }) => sum + scores[row][column].mean / 8, 0);
    return (Math.abs(over(0, 1) - 0.5) + Math.abs(over(0, 2) - 0.5) + Math.abs(over(1, 2) - 0.5)) / 3;
  }
  const ships = Object.fromEntries(Object.entries(prices).map(([type, { mean }]) => [type, { price: mean }]));
  expect(await imbalance({ ships })).toBeLessThan((await imbalance({})) / 2);
});

test.each([
  ["unaffordable", { "deck-space": 250, "most-aboard": 500 }, /twin: it still wins when one ship takes the whole/],
  ["free", { "deck-space": 0, minimum: 1, skeleton: 1, price: 100 }, /twin: it loses even when the ship is free/],
])("a type with no fair price is said to be %s", async (limit, figures, words) => {
  const costly = limit === "free" ? { loadout: { marines: "100%", astrolabe: true } } : {};
  const scenario = { ...twins("seafaring", "caravel", figures, costly), trials: 64 };
  if (limit === "free") scenario.rules.navigation = { "astrolabe-price": 8000 };
  const results = await resultsOf(scenario);
  expect(results.prices.twin.limit).toBe(limit);
  expect(findingsOf(results)).toMatch(words);
});

test("a marine is worth gold to boarders, and an engine that never shoots is worth less than four", async () => {
  const scenario = { ...twins("seafaring", "caravel", {}, { extras: true }), trials: 128 };
  const { extras } = (await resultsOf(scenario)).pricing;
  const marine = extras.find(({ name }) => name === "marine");
  // Twelve months at twice a hand's 4 gp.
  expect(marine).toMatchObject({ added: 4, cost: 96 });
  expect(marine.worth.low).toBeGreaterThan(0);
  expect(extras.map(({ name }) => name)).toContain("crew grade (average to experienced)");
  // A light catapult can't shoot under 150 yards, so only its one artillerist counts.
  expect(extras.find(({ name }) => name === "light-catapult").worth.mean).toBeLessThan(4 * marine.worth.mean);
});

test.each([
  [{}, { anchor: "cog" }, /"cog" is not among the ships priced/],
  [{}, { ships: ["cog"] }, /needs 2 to 24 types/],
  [{}, { budget: { from: 5000, to: 80_000 } }, /can't buy it/],
  [{}, { budget: { from: 80_000, to: 40_000 } }, /from less to more/],
  [{ matrix: true }, {}, /price can't be combined with matrix/],
  [{ metric: "rounds" }, {}, /price can't be combined with metric/],
])("a price study with %j and %j is refused", async (top, keys, words) => {
  expect(await refusal({ ...twins("seafaring", "caravel", {}, keys), ...top })).toMatch(words);
});
