import { expect, test } from "vitest";
import { Fate } from "../../sim/rules/combatant.ts";
import { Ending } from "../../sim/rules/verdict.ts";
import { expectToAgree } from "../support/sample.ts";
import { fight, MOORED, planOf } from "./seafaring/fight.ts";

test("a fleeing ship rolls once against all its pursuers, who are placed by their rolls against it", () => {
  const { round, battle, ours, b } = fight({ tactic: "board", count: 2 }, { tactic: "flee" }, { range: 200 });
  round(7, 4, 3);
  expect([...ours.map((ship) => ship.rangeTo(b)), battle.range]).toEqual([170, 210, 170]);
});

test("only two enemies can be in contact with a ship", () => {
  const rammers = { tactic: "ram", count: 3, stats: { "ramming-factor": 1 } };
  const { round, b } = fight(rammers, { stats: MOORED }, { range: 0 });
  round(6, 1, 6, 1);
  expect(b.hull).toBe(98);
});

test("a ship that is boarded from both sides splits its people between them", () => {
  const { round, dice } = fight({ tactic: "board", count: 2 }, { stats: MOORED }, { range: 0 });
  round(20, 6, 20, 6, 0, 0, 0, 0);
  expect(dice.asked.slice(4).map(({ tries }) => tries)).toEqual([10, 10, 10, 11]);
});

test("a fleeing ship leaves the fight at the horizon, while its escort stays", () => {
  const { round, theirs } = fight({}, [{ tactic: "flee" }, { tactic: "hold" }], { range: 5000 });
  expect(round()).toBe(true);
  expect(theirs.map(({ fate }) => fate)).toEqual([Fate.Escaped, Fate.Afloat]);
});

test.each([
  [2, { winner: "b", ending: Ending.Escape }],
  [3, { winner: "a", ending: Ending.Sinking }],
])("a convoy of four that loses %i ships ends in %o", (lost, verdict) => {
  const rules = { tables: { "cover-a": { roll: "1d2", rows: { "1-2": { sink: true } } } } };
  const archers = { archers: 5, count: lost, target: "spread" };
  const { round, end } = fight(archers, { tactic: "flee", count: 4 }, { range: 0, rules });
  round(...Array(2 * lost).fill(1), ...Array(lost).fill(0));
  expect(end()).toEqual(verdict);
});

test("in a crowd of rammers, the side that is served first has no advantage", () => {
  const fleet = { type: "dromond", tactic: "ram", count: 8, target: "richest" };
  const plan = planOf(fleet, fleet);
  const { battle } = plan;
  const trials = 400;
  let score = 0;
  for (let trial = 0; trial < trials; trial++) {
    plan.play(trial);
    score += battle.winner === null ? 0.5 : Number(battle.winner === battle.first);
  }
  expectToAgree({ mean: score / trials, error: 0.5 / Math.sqrt(trials) }, 0.5);
});
