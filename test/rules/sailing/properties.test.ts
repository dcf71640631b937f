import fc from "fast-check";
import { expect, test } from "vitest";
import { Fate } from "../../../sim/rules/combatant.ts";
import { compileSailing } from "../../../sim/scenario/sailing/compile.ts";
import { rulings } from "../../../sim/scenario/sailing/rulings.ts";
import { expectToAgree, expectToExceed, outcomeOf, sample } from "../../support/sample.ts";
import { setupOf } from "../../support/setup-of.ts";
import { scenarioOf } from "./fight.ts";

const ARMED = { archers: 8, marines: 10 };
const ROLLED = { conditions: { weather: "roll" } };

const vessels = fc.record({
  tactic: fc.constantFrom("board", "ram", "shoot", "flee", "hold", "wary"),
  target: fc.constantFrom("nearest", "weakest", "richest", "spread"),
  type: fc.constantFrom("small-cog", "large-cog", "great-cog", "caravel", "carrack"),
  count: fc.integer({ min: 1, max: 4 }),
  crew: fc.integer({ min: 1, max: 100 }),
  hands: fc.integer({ min: 0, max: 25 }),
  archers: fc.nat(10),
  marines: fc.integer({ min: 2, max: 10 }),
  axemen: fc.nat(2),
  arrows: fc.constantFrom("plain", "fire"),
  aim: fc.constantFrom("hull", "mast", "crew"),
  engines: fc.constantFrom({}, { "fire-darts": 2 }, { "medium-catapult": { aim: "fire" } }),
  boarders: fc.constantFrom("spare-hands", "troops", "all"),
  cutters: fc.constantFrom(0, 10),
  "repair-spells": fc.nat(2),
  "emergency-move": fc.boolean(),
});

const settings = fc.record({
  range: fc.constantFrom(0, 100, 1500),
  conditions: fc.record({ weather: fc.constantFrom("calm", "good-wind", "stormy", "roll") }),
  rulings: fc.record(
    Object.fromEntries(
      Object.entries(rulings).map(([name, { choices }]) => [name, fc.constantFrom(...Object.keys(choices))]),
    ),
  ),
  tactics: fc.constant({
    wary: [
      { when: { people: "< 80%" }, do: "flee" },
      { when: { "enemy-hull": "< 90%" }, do: "board" },
      { do: "shoot" },
    ],
  }),
});

test("every fight ends, conserves people and vessels, and depends only on its own number", () => {
  const holds = fc.property(vessels, vessels, settings, (a, b, rest) => {
    const plan = compileSailing(setupOf(JSON.stringify(scenarioOf(a, b, rest))));
    plan.play(0);
    const first = [...plan.outcome];
    for (let trial = 1; trial < 10; trial++) {
      plan.play(trial);
      const outcome = outcomeOf(plan);
      expect(outcome["a.win"] + outcome["b.win"] + outcome.draw).toBe(1);
      expect(outcome.minutes).toBeLessThan(730);
      expect(plan.outcome.every((value) => Number.isInteger(value) && value >= 0)).toBe(true);
      for (const [at, { roster, lost }] of plan.battle.sides.entries()) {
        const missing = roster.reduce((sum, { plan, crew }) => sum + plan.people - crew.people, 0);
        expect(outcome[`${"ab"[at]}.deaths`]).toBe(missing);
        expect(roster.filter((vessel) => vessel.lost)).toSatisfy(({ length }) => length >= lost);
        expect(roster.map(({ fate }) => fate === Fate.Sunk)).toEqual(roster.map(({ sinking }) => sinking));
        expect(roster.every(({ crew }) => Object.values(crew).every((count) => count >= 0))).toBe(true);
      }
    }
    plan.play(0);
    expect([...plan.outcome]).toEqual(first);
  });
  fc.assert(holds, { seed: 1, numRuns: 150 });
});

test.each([
  ["board", 1, "stormy"],
  ["board", 3, "calm"],
  ["ram", 1, "roll"],
  ["ram", 3, "roll"],
  ["shoot", 1, "calm"],
  ["shoot", 3, "roll"],
])("mirrored fleets that %s, %i a side in a %s wind, are even and seldom draw", (tactic, count, weather) => {
  const fleet = { ...ARMED, tactic, count };
  const found = sample(scenarioOf(fleet, fleet, { conditions: { weather } }), 6000);
  expectToAgree(found["a.score"], 0.5);
  expect(found.draw.mean).toBeLessThan(0.15);
});

test.each([
  [{ tactic: "board" }, { tactic: "ram" }],
  [
    { tactic: "board", axemen: 4 },
    { tactic: "shoot", arrows: "fire", aim: "mast" },
  ],
  [
    { tactic: "ram", count: 2 },
    { tactic: "flee", type: "small-cog", count: 3 },
  ],
])("the order of listing changes no odds for %o against %o", (one, other) => {
  const [a, b] = [one, other].map((fleet) => ({ ...ARMED, ...fleet }));
  const [listed, swapped] = [
    sample(scenarioOf(a, b, ROLLED), 8000),
    sample(scenarioOf(b, a, { ...ROLLED, seed: 2 }), 8000),
  ];
  for (const metric of ["score", "deaths", "sunk", "hull-lost"])
    expectToAgree(listed[`a.${metric}`], swapped[`b.${metric}`], metric);
});

test("at equal speeds, the better crew runs its quarry down more often", () => {
  const chase = (crew) => sample(scenarioOf({ ...ARMED, tactic: "board", crew }, { tactic: "flee" }), 1000)["a.win"];
  expectToExceed(chase("veteran"), chase("competent"));
});
