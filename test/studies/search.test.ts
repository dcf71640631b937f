import { expect, test } from "vitest";
import { results as format } from "../../sim/results/format.ts";
import { Runner } from "../../sim/run/runner.ts";
import { plainBuilds } from "../../sim/studies/search/builds.ts";
import { here, loaded, refusal, resultsOf } from "../support/studies.ts";

function searching(keys = {}, rulebook = "seafaring") {
  const [types, marines] =
    rulebook === "sailing" ? [["small-cog", "large-cog"], 25] : [["coaster", "cog", "knarr"], 20];
  return {
    rulebook,
    trials: 400,
    engagement: { range: 200, escape: "draw" },
    fleets: { navy: { ships: { caravel: { marines: 2 } } }, raiders: { ships: { caravel: { count: 2, marines } } } },
    search: { fleet: "navy", budget: 20_000, choose: { ships: [...types, "caravel"], mixed: false }, ...keys },
  };
}

test.each(["seafaring", "sailing"])("under %s, it matches a full sweep in a fifth of the trials", async (rulebook) => {
  const scenario = searching({}, rulebook);
  const runner = new Runner(here);
  const results = await resultsOf(scenario, runner);
  expect(format.safeParse(results).error).toBeUndefined();

  const study = loaded(scenario);
  const builds = plainBuilds({ scenario: study, place: ["search"] }, study.studies.search);
  const variants = builds.map(({ written }, at) => [`b${at}`, { "fleets.navy.ships.*": null, "fleets.navy": written }]);
  const { cells } = await resultsOf({ ...scenario, search: undefined, variants: Object.fromEntries(variants) });
  const swept = cells.slice(1).map(({ metrics }) => metrics["navy.score"]);
  const found =
    swept[builds.findIndex(({ written }) => JSON.stringify(written) === JSON.stringify(results.search.best[0].fleet))];

  expect(found.high).toBeGreaterThanOrEqual(Math.max(...swept.map(({ mean }) => mean)));
  expect(results.search.trials).toBe(runner.progress.played);
  expect(results.search.fullSweep).toBe(cells.length * 400);
  expect(runner.progress.played).toBeLessThan((cells.length * 400) / 5);
  expect(results.search.best[0].lead.verdict).toBe("higher");
});

test("what the winner leaves of the budget buys a second type, and no fleet overspends", async () => {
  const choose = { ships: ["caravel", "knarr"], tactics: ["board"], loadouts: [{ marines: "100%" }] };
  const { best } = (await resultsOf(searching({ budget: 31_000, choose }))).search;
  expect(best.map(({ fleet }) => fleet.ships)).toContainEqual({
    caravel: { count: 2, marines: 20 },
    knarr: { count: 1, marines: 8 },
  });
  for (const { cost } of best) expect(cost).toBeLessThanOrEqual(31_000);
});

test("against: best finds that nothing beats the same ship with a full deck", async () => {
  const choose = { ships: ["caravel"], tactics: ["board"], loadouts: [{}, { marines: "25%" }, { marines: "100%" }] };
  const { best, counters } = (await resultsOf(searching({ against: "best", choose }))).search;
  expect(counters.ending).toBe("unbeaten");
  expect([best[0], ...counters.chain].at(-2).fleet.ships).toEqual({ caravel: { count: 1, marines: 20 } });
});

test.each([
  [{ against: ["raidors"] }, /"raidors" is unknown/],
  [{ against: ["navy"] }, /navy is the fleet being built/],
  [{ choose: { ships: ["cog", "galleon"] } }, /one galleon.*can't buy it/],
  [{ choose: { tactics: ["rum"] } }, /"rum" is unknown/],
  [{ choose: { loadouts: [{ archers: "80%", marines: "80%" }] } }, /more than all the deck space/],
  [{ budget: 10 }, /can't buy it/],
])("a search with %j is refused", async (keys, words) => {
  expect(await refusal(searching(keys))).toMatch(words);
});
