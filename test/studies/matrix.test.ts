import { expect, test } from "vitest";
import { results as format } from "../../sim/results/format.ts";
import { Runner } from "../../sim/run/runner.ts";
import { reading } from "../../sim/run/tally.ts";
import { meanOf } from "../../sim/stats/interval.ts";
import { cellSetup } from "../../sim/studies/cell-setup.ts";
import { here, loaded, RAID, refusal, resultsOf } from "../support/studies.ts";

const NAMED = { ...RAID, fleets: { ...RAID.fleets, navy: { tactic: "ram", ships: { dromond: { marines: 60 } } } } };
const LOADOUT = { archers: "25%", marines: "75%" };
const ORDERS = ["board", "ram", "shoot", "flee", "hold"];

function toOrder(matrix, rest = {}) {
  return { rulebook: "seafaring", trials: 200, matrix: { loadout: LOADOUT, ...matrix }, ...rest };
}

const setupOf = (scenario, cell) => cellSetup(loaded(scenario), cell, async () => here);

test("every fleet meets every other once, just as it would alone", async () => {
  const results = await resultsOf({ ...NAMED, matrix: true });
  expect(format.safeParse(results).error).toBeUndefined();
  expect(results.cells.map(({ fleets }) => fleets.join())).toEqual(["raiders,traders", "raiders,navy", "traders,navy"]);
  expect(results.cells[0].metrics).toEqual((await resultsOf(RAID)).cells[0].metrics);
  const [{ scores, entries, cycles }] = results.matrices;
  expect(scores[1][0].mean).toBeCloseTo(results.cells[0].metrics["traders.score"].mean, 12);
  expect(entries[2]).toMatchObject({ name: "navy", fields: "1 × dromond, 60 marines", dominatedBy: [] });
  // The cog outruns the dromond, which sinks the longship, which catches the cog.
  expect(cycles).toEqual([["raiders", "traders", "navy"]]);
  for (const { mix } of entries) expect(mix.low).toBeGreaterThan(0);
});

test("a fleet's expectation holds against each of its opponents", async () => {
  const { gate } = await resultsOf({ ...NAMED, matrix: true, expect: { "navy.score": { min: "10%" } } });
  expect(gate.checks.map(({ cell }) => cell)).toEqual([1, 2]);
});

test("each swept point and variant has a round robin of its own", async () => {
  const study = { matrix: ["navy", "raiders"], sweep: { "engagement.range": [100, 900] }, variants: { same: {} } };
  const { matrices, cells } = await resultsOf({ ...NAMED, ...study });
  expect(matrices.map(({ settings, variant }) => `${settings["engagement.range"]} ${variant}`)).toEqual([
    "100 null",
    "100 same",
    "900 null",
    "900 same",
  ]);
  expect(cells[1].metrics["navy.score"].difference.mean).toBe(0);
});

test("a budget buys whole ships with their shares of deck space, and an escape is then a draw", async () => {
  const scenario = toOrder({ ships: ["cog", "Great Galley"], budget: 100_000, tactic: "ram" });
  const { fleets, engagement } = await setupOf(scenario, 0);
  expect(fleets).toMatchObject([
    { name: "cog", tactic: "ram", ships: [{ count: 9, archers: 1, marines: 3 }] },
    { name: "great-galley", tactic: "ram", ships: [{ count: 2, archers: 12, marines: 37 }] },
  ]);
  expect(engagement.escape).toBe("draw");
  for (const { cost } of (await resultsOf(scenario)).matrices[0].entries) expect(cost).toBeLessThanOrEqual(100_000);
});

test("the budget can be swept, directly or through a param, and a variant's prices change what it buys", async () => {
  const order = { ships: ["cog", "knarr"], tactic: "board" };
  const counts = async (scenario) => (await setupOf(scenario, 1)).fleets[0].ships[0].count;
  expect(await counts(toOrder(order, { sweep: { "matrix.budget": [20_000, 50_000] } }))).toBe(4);
  expect(
    await counts(
      toOrder(
        { ...order, budget: "$purse" },
        { params: { purse: 20_000 }, sweep: { "params.purse": [20_000, 50_000] } },
      ),
    ),
  ).toBe(4);
  expect(
    await counts(toOrder({ ...order, budget: 50_000 }, { variants: { dear: { "rules.ships.cog.price": 20_000 } } })),
  ).toBe(2);
});

test("a fleet of the scenario's own is not mixed into one of the same name made to order", async () => {
  const scenario = toOrder(
    { ships: ["cog", "knarr"], tactic: "board" },
    { fleets: { cog: { ships: { galleon: {} } } } },
  );
  expect((await setupOf(scenario, 0)).fleets[0].ships.map(({ type }) => type)).toEqual(["cog"]);
});

test.each([[["caravel", "knarr"]], [["dromond", "drakkar"]]])(
  "%j each take the tactic that does best against the best reply",
  async (ships) => {
    const setup = await setupOf(toOrder({ ships }), 0);
    const runner = new Runner(here);
    const scoreWith = async (...tactics) => {
      const fleets = setup.fleets.map((fleet, side) => ({ ...fleet, tactic: tactics[side] }));
      const [tally] = await runner.play([{ ...setup, fleets }], { from: 0, to: 1000 });
      return meanOf(reading(tally, `${ships[0]}.score`));
    };
    const grid = await Promise.all(
      ORDERS.map((first) => Promise.all(ORDERS.map((second) => scoreWith(first, second)))),
    );
    const worst = [
      grid.map((row) => Math.min(...row)),
      ORDERS.map((_, at) => 1 - Math.max(...grid.map((row) => row[at]))),
    ];
    for (const [side, { tactic }] of setup.fleets.entries()) {
      // Three standard errors of a difference, at 1,000 trials each.
      expect(worst[side][ORDERS.indexOf(tactic)]).toBeGreaterThan(Math.max(...worst[side]) - 0.067);
    }
  },
);

test("a cell whose tactics were chosen by trials is found again, whatever the number of trials", async () => {
  const scenario = toOrder({ ships: ["cog", "caravel", "knarr"] });
  const { cells, matrices } = await resultsOf(scenario);
  const setup = await setupOf({ ...scenario, trials: 7 }, 2);
  const [{ scores }] = matrices;
  expect(setup.fleets.map(({ tactic }) => tactic)).toEqual([scores[1][2].tactic, scores[2][1].tactic]);
  const [tally] = await new Runner(here).play([setup], { from: 0, to: 200 });
  expect(meanOf(reading(tally, "rounds"))).toBe(cells[2].metrics.rounds.mean);
});

test.each([
  [toOrder({ budget: 20_000 }), /one drakkar.*can't buy it[\s\S]*one galleon/],
  [toOrder({ ships: ["curragh", "cog"], budget: 900_000 }), /buys more than 500/],
  [toOrder({ ships: ["cog", "kog"] }), /did you mean cog/],
  [toOrder({ ships: ["cog", "Cog"] }), /listed twice/],
  [toOrder({ ships: ["cog"] }), /at least two/],
  [toOrder({ loadout: { archers: "50%", marines: "75%" } }), /more than all the deck space/],
  [toOrder({ loadout: { count: 2 } }), /can't have type, count or draws/],
  [toOrder({ tactic: "bord" }), /did you mean board/],
  [toOrder({}, { fleets: RAID.fleets, sweep: { "fleets.raiders.tactic": ["ram"] } }), /makes its own fleets/],
  [{ ...NAMED, matrix: true, engagement: null, voyage: { miles: 100 } }, /matrix can't be combined with voyage/],
  [{ ...NAMED, matrix: true, variants: { fewer: { "fleets.navy": null } } }, /keep the matrix's entries/],
])("a matrix that makes no sense is refused (%#)", async (scenario, message) => {
  expect(await refusal(scenario)).toMatch(message);
});

test("an entry that only ever draws has no place in the mix beside one that also wins", async () => {
  const idle = (ship) => ({ tactic: "hold", ships: { caravel: ship } });
  const fleets = {
    archers: idle({ archers: 20 }),
    unarmed: idle({}),
    walled: idle({ stats: { "defence-class": "X" } }),
  };
  const scenario = { rulebook: "seafaring", trials: 64, fleets, engagement: { range: 50 }, matrix: true };
  const [{ entries }] = (await resultsOf(scenario)).matrices;
  expect(entries.map(({ dominatedBy, mix }) => [dominatedBy.includes("archers"), mix.mean])).toEqual([
    [false, 1],
    [true, 0],
    [true, 0],
  ]);
});
