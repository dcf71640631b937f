import { expect, test } from "vitest";
import { terminalFindings } from "../../reports/index.ts";
import { isLegal } from "../../sim/studies/dials.ts";
import { everyNumber, legalTogether } from "../../sim/studies/sensitivity/every-number.ts";
import { ARCHERS, DUEL, KINDS } from "../reports/kinds.ts";
import { loaded, refusal, resultsOf, workspace } from "../support/studies.ts";

const IDLE = "rules.ships.knarr.hull";
const RIVALS = "fleets.bowmen.ships.caravel.archers";
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const variance = (values) => mean(values.map((value) => (value - mean(values)) ** 2));

test("the indices are those of the full sweep, and a path that touches nothing has none", async () => {
  const sweep = { [ARCHERS]: [2, 8, 16], [RIVALS]: [2, 10, 20] };
  const { cells } = await resultsOf({ ...DUEL, trials: 3000, sweep });
  const score = ({ metrics }) => metrics["burners.score"].mean;
  const alone = (path) =>
    variance(sweep[path].map((value) => mean(cells.filter(({ settings }) => settings[path] === value).map(score)))) /
    variance(cells.map(score));
  const results = await resultsOf({ ...DUEL, trials: 4000, sensitivity: { vary: { ...sweep, [IDLE]: [10, 90] } } });
  const indices = Object.fromEntries(results.sensitivity.indices.map((index) => [index.path, index]));
  for (const [path, other] of [
    [ARCHERS, RIVALS],
    [RIVALS, ARCHERS],
  ]) {
    const { first, total } = indices[path];
    expect(Math.abs(first.mean - alone(path))).toBeLessThan(first.high - first.low);
    expect(Math.abs(total.mean - (1 - alone(other)))).toBeLessThan(total.high - total.low);
    expect(total.high - total.low).toBeLessThan(0.35);
  }
  expect(indices[IDLE].total).toEqual({ mean: 0, low: 0, high: 0, detected: false });
  expect(terminalFindings(results)).toContain("no detectable effect from knarr hull");
}, 30_000);

test("a bar of the tornado is the same change played as a variant", async () => {
  const { sensitivity } = await resultsOf({ ...DUEL, sensitivity: { vary: { [ARCHERS]: { from: 4, to: 10 } } } });
  const { cells } = await resultsOf({ ...DUEL, variants: { few: { [ARCHERS]: 4 } } });
  const { difference } = cells[1].metrics["burners.score"];
  expect(sensitivity.tornado).toEqual([{ path: ARCHERS, was: 10, changes: [{ value: 4, difference }] }]);
});

test("every number is varied within what is legal, alone and together", () => {
  const fleets = { ...DUEL.fleets, burners: { ships: { caravel: { archers: 9, marines: "$guards" } } } };
  const scenario = loaded({ ...DUEL, fleets, params: { guards: 9 } });
  const dials = new Map(everyNumber(scenario, scenario.setup()).map((dial) => [dial.path, dial]));
  expect(dials.get(RIVALS).values).toEqual([15, 16, 17, 18, 19, 20]);
  expect([...dials.keys()]).toContain("rules.ships.caravel.hull");
  expect([...dials.keys()].filter((path) => /knarr|marines/.test(path))).toEqual([]);
  const [archers, guards] = legalTogether(scenario, [dials.get(ARCHERS), dials.get("params.guards")], 8);
  expect([archers.values.at(-1), dials.get("params.guards").values.at(-1), guards.values.at(-1)]).toEqual([11, 11, 9]);
  expect(isLegal(scenario, { [ARCHERS]: 11, "params.guards": 10 })).toBe(false);
});

test("vary: all screens a Sailing voyage, and takes at most eight numbers further", async () => {
  const { sensitivity } = await resultsOf({
    ...KINDS["voyage-sweep"],
    trials: 64,
    sweep: null,
    sensitivity: { vary: "all" },
  });
  expect(sensitivity.indices.length).toBeLessThanOrEqual(8);
  expect(sensitivity.screened.length).toBeGreaterThan(8);
  expect(sensitivity.tornado.slice(0, 2).map(({ path }) => path)).toContain("voyage.miles");
}, 30_000);

test.each([
  [{ vary: { [ARCHERS]: { from: 0, to: 30 } } }, /archers: 21: .*deck space for 20/],
  [{ vary: { [ARCHERS]: [1, 2], "fleets.*.ships.*.archers": [1, 2] } }, /both vary/],
  [{ vary: "every" }, /all/],
])("a sensitivity that can't be played is refused before the run (%#)", async (sensitivity, message) => {
  expect(await refusal({ ...DUEL, sensitivity })).toMatch(message);
});

test("named paths choose nothing from results, so they can be sharded", async () => {
  const { seatrial, read } = workspace({ "s.yaml": KINDS.sensitivity });
  await seatrial("run", "s.yaml", "--out", "whole", "--quiet");
  for (const part of [1, 2]) await seatrial("run", "s.yaml", "--shard", `${part}/2`, "--out", "shards", "--quiet");
  await seatrial("merge", "shards", "--out", "merged");
  expect(read("merged/results.json")).toBe(read("whole/results.json"));
}, 60_000);
