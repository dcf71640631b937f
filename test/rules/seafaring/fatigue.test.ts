import { expect, test } from "vitest";
import { chanceThat, meanOf } from "../../../sim/dice/distribution.ts";
import { fight, MOORED, OARED } from "./fight.ts";

test.each([
  ["average", 13.75, [0.04, 0.225484, 0.527232, 0.795632, 0.913983]],
  ["experienced", 19.25, [0, 0.042473, 0.212053, 0.659387, 0.856639]],
  ["veteran", 24.75, [0, 0.004121, 0.053422, 0.432311, 0.761065]],
])("%s rowers last %d rounds on average, with the exact odds of checking each 1d10", (crew, mean, tiredBy) => {
  const { distribution } = fight({ crew, stats: OARED }, {}).a.plan.endurance;
  expect(meanOf(distribution)).toBeCloseTo(mean, 6);
  for (const [at, round] of [1, 5, 10, 20, 30].entries())
    expect(chanceThat(distribution, (tires) => tires <= round)).toBeCloseTo(tiredBy[at], 5);
});

test.each([200, 900])("at %i yards tired rowers roll at -1, from the round in which they tire", (range) => {
  const { round, a } = fight({ tactic: "board", stats: OARED }, { tactic: "flee" }, { range, rowsFor: 2 });
  round(5, 6);
  expect(a.rolled).toBe(5);
  round(5, 6);
  expect(a.rolled).toBe(4);
});

test.each([
  ["rounds", false],
  ["minutes", true],
])("under fatigue-clock %s one ten-minute round tires rowers good for 10: %s", (choice, tired) => {
  const { round, a } = fight({ stats: OARED }, {}, { range: 900, rowsFor: 10, rulings: { "fatigue-clock": choice } });
  round();
  expect(a.tired).toBe(tired);
});

test("a ship that rows manoeuvres on its oar die", () => {
  const { round, dice } = fight({ tactic: "board", stats: OARED }, { tactic: "flee" }, { range: 200 });
  round(12, 10);
  expect(dice.asked.map(({ max }) => max)).toEqual([12, 10]);
});

test("grappled rowers do not tire", () => {
  const rower = { tactic: "board", boarders: "troops", stats: OARED };
  const { round, a } = fight(rower, { stats: MOORED }, { range: 0, rowsFor: 2 });
  round(12, 6);
  round(6);
  expect(a.tired).toBe(false);
  round(1, 2);
  expect(a.tired).toBe(true);
});
