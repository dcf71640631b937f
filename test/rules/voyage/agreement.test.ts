import { test } from "vitest";
import { expectToAgree, sample } from "../../support/sample.ts";

/** The arrival rate and the days, each with its standard error, from 300,000 trials of a second model that rolls every die. */
const MEASURED = [
  [
    "seafaring",
    { cog: { seamanship: 13 } },
    { waters: "open-sea", season: "summer" },
    { miles: 1000 },
    [0.56062, 0.000906],
    [11.0297, 0.00849],
  ],
  [
    "seafaring",
    { galleon: {} },
    { waters: "open-sea", season: "winter" },
    { miles: 600 },
    [0.539287, 0.00091],
    [4.67816, 0.00576],
  ],
  [
    "seafaring",
    { dromond: { seamanship: 18 } },
    { waters: "coastal", season: "summer" },
    { miles: 400 },
    [0.629603, 0.000882],
    [4.68162, 0.00205],
  ],
  [
    "seafaring",
    { curragh: { chart: false, navigator: false } },
    { waters: "harbour", season: "spring" },
    { miles: 150 },
    [0.523027, 0.000912],
    [2.19348, 0.00391],
  ],
  [
    "seafaring",
    { longship: { chart: false } },
    { waters: "open-sea", season: "autumn" },
    { miles: 800 },
    [0.342717, 0.000867],
    [4.65042, 0.00754],
  ],
  [
    "seafaring",
    { knarr: { navigator: false, seamanship: 10 } },
    { waters: "open-sea", season: "summer" },
    { miles: 2000 },
    [0.35639, 0.000874],
    [18.6523, 0.0152],
  ],
  [
    "seafaring",
    { "great-galley": {} },
    { waters: "harbour", season: "winter" },
    { miles: 250 },
    [0.53648, 0.00091],
    [1.80792, 0.00204],
  ],
  [
    "seafaring",
    { drakkar: { chart: false } },
    { waters: "coastal", season: "summer" },
    { miles: 500 },
    [0.497477, 0.000913],
    [7.33007, 0.00461],
  ],
  [
    "sailing",
    { caravel: { crew: "skilled", navigation: 70 } },
    { waters: "coastal" },
    { miles: 1000 },
    [0.95198, 0.00039],
    [10.4382, 0.00569],
  ],
  [
    "sailing",
    { "small-cog": { crew: "green", navigation: 20 } },
    { waters: "harbour" },
    { miles: 200 },
    [0.707887, 0.00083],
    [3.49383, 0.00307],
  ],
  ["sailing", { "large-cog": {} }, { waters: "open-sea" }, { miles: 500 }, [0.6576, 0.000866], [6.94852, 0.00509]],
  [
    "sailing",
    { "great-cog": { crew: "veteran", navigation: 90 } },
    { waters: "open-sea" },
    { miles: 1500 },
    [0.944967, 0.000416],
    [24.1204, 0.0109],
  ],
  [
    "sailing",
    { carrack: { crew: "skilled", navigation: 50 } },
    { waters: "coastal" },
    { miles: 2000 },
    [0.613663, 0.000889],
    [27.4926, 0.0139],
  ],
  ["sailing", { caravel: { crew: "competent" } }, { waters: "open-sea" }, { days: 10 }, [0.538953, 0.00091], [10, 0]],
];

test.each(MEASURED)(
  "%s: %j in %j for %j agrees with the second model",
  (rulebook, ships, conditions, voyage, ...figures) => {
    const metrics = sample({ rulebook, fleets: { traders: { ships } }, conditions, voyage }, 50_000);
    ["arrived", "days"].forEach((metric, at) => {
      const [mean, error] = figures[at];
      expectToAgree(metrics[`traders.${metric}`], { mean, error }, metric);
    });
  },
);

test.each([
  ["harbour", 1, { pirate: 5, privateer: 5, trader: 16, shoal: 26, monster: 2 }],
  ["coastal", 1 / 3, { pirate: 6, shoal: 27, monster: 7 }],
  ["open-sea", 1 / 2, { pirate: 2, trader: 5, shoal: 6, monster: 10 }],
])("Seafaring's %s waters bring meetings as often as their dice say", (waters, rollsADay, inNinetySix) => {
  const conditions = { waters, weather: "favourable" };
  const metrics = sample({ fleets: { traders: { ships: { cog: 1 } } }, conditions, voyage: { days: 100 } }, 5000);
  for (const [kind, ways] of Object.entries(inNinetySix))
    expectToAgree(metrics[`met.${kind}`], (100 * rollsADay * ways) / 96, kind);
});

test("a day with more checks than one draw can settle still makes them all", () => {
  const rules = { waters: { "open-sea": { checks: 8, chance: "50%" } } };
  const conditions = { weather: "favourable" };
  const metrics = sample({ fleets: { traders: { ships: { cog: 1 } } }, conditions, rules, voyage: { days: 24 } }, 5000);
  expectToAgree(metrics["met.monster"], 10);
});
