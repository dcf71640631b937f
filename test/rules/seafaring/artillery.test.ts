import { expect, test } from "vitest";
import { Fate } from "../../../sim/rules/combatant.ts";
import { fight } from "./fight.ts";

/** A heavy ballista that shoots each minute, and hits once: these are the rolls that follow. */
function struck(script, target = {}, rulings = {}) {
  const rules = { engines: { "heavy-ballista": { minutes: 1 } } };
  const begun = fight({ engines: { "heavy-ballista": 1 } }, target, { range: 100, rules, rulings });
  begun.round(1, ...script);
  return begun.b;
}

const losses = (ship) => [100 - ship.hull, 100 - ship.crippling, ship.plan.people - ship.crew.people];

test.each([
  [[3, 5], 0, 3, 0],
  [[4, 5], 0, 4, 0],
  [[6, 5], 0, 5, 0],
  [[10, 5], 0, 5, 0],
  [[11, 5], 4, 0, 0],
  [[13, 5], 5, 0, 0],
  [[15, 5, 1], 0, 5, 1],
  [[16, 5, 1], 5, 0, 1],
  [[17, 5, 4], 10, 0, 0],
  [[19, 5, 1, 5], 10, 0, 1],
  [[20, 5, 3, 1, 4], 10, 6, 1],
  [[18, 5, 3, 7, 1, 1, 1], 5, 7, 3],
  [[18, 5, 6, 1, 1, 1], 5, 0, 3],
  [[18, 5, 7, 2], 7, 0, 0],
])("a hit that rolls %j costs %i hull, %i crippling and %i lives", (script, ...lost) => {
  expect(losses(struck(script))).toEqual(lost);
});

test("under artillery-critical alone, a critical deals only what its own table gives", () => {
  expect(losses(struck([17, 7, 2], {}, { "artillery-critical": "alone" }))).toEqual([2, 0, 0]);
});

test.each([2, 8])("a critical of %i sinks a ship that fails its check, and holes one that passes", (critical) => {
  expect(struck([17, 5, critical, 7, 71, 0]).fate).toBe(Fate.Sunk);
  expect(struck([17, 5, critical, 7, 70, 3])).toMatchObject({ fate: Fate.Afloat, hull: 88, foundersAt: 180 });
});

test("a passed check of Seamanship adds 10 to seaworthiness", () => {
  expect(struck([17, 5, 2, 7, 12, 80, 3], { seamanship: 12 }).fate).toBe(Fate.Afloat);
  expect(struck([17, 5, 2, 7, 13, 80, 0], { seamanship: 12 }).fate).toBe(Fate.Sunk);
});

test("a tactical strike on a ship with Greek fire is two rolls for ignition", () => {
  expect(struck([17, 5, 4, 1, 1, 2, 7], { engines: { "greek-fire": 1 } })).toMatchObject({ burning: 1, crippling: 98 });
});

test("a critical of 6 destroys an engine at random, and three artillerists", () => {
  const { armament, crew } = struck([17, 5, 6, 2], { engines: { trebuchet: 1, "light-catapult": 1 } });
  expect([crew.artillerists, ...armament.batteries.map(({ standing }) => standing)]).toEqual([6, 1, 0]);
});

test("a critical of 7 takes the ram from a ship that has one", () => {
  expect(struck([17, 5, 7], { stats: { "ramming-factor": 3 } })).toMatchObject({ rammingFactor: 0, hull: 95 });
});

test("an engine keeps the minutes left over for its next shot", () => {
  const { round, dice } = fight({ engines: { "medium-catapult": 1 } }, {}, { range: 300 });
  const shots = () => round(0) && dice.asked[0].tries;
  expect([shots(), shots(), shots()]).toEqual([3, 3, 4]);
});

test("each man short adds a minute to a shot, and the cap is filled by artillerists first", () => {
  const ship = { archers: 10, engines: { "medium-catapult": 2 }, stats: { size: "small" } };
  const { round, dice } = fight(ship, {}, { range: 300, rules: { bows: { "short-bow": { long: 400 } } } });
  round(0);
  expect(dice.asked).toEqual([{ tries: 3 + 2, chance: 0.3 }]);
});

test.each([149, 321])("a catapult is silent at %i yards", (range) => {
  const { round, dice } = fight({ engines: { "light-catapult": 1 } }, {}, { range });
  round();
  round();
  expect(dice.asked).toEqual([]);
});

test("a ballista takes range penalties, and Engineering helps it", () => {
  const { round, dice } = fight({ engines: { "heavy-ballista": 1 }, engineering: 2 }, {}, { range: 300 });
  round(0);
  expect(dice.asked).toEqual([{ tries: 2, chance: 0.55 }]);
});

test.each([
  ["shared", [{ tries: 2, chance: 0.75 }]],
  [
    "separate",
    [
      { tries: 1, chance: 0.55 },
      { tries: 1, chance: 0.95 },
    ],
  ],
])("under shot-pool %s, ten arrows and four bolts worth three each roll %j", (choice, rolls) => {
  const ship = { archers: 5, engines: { "light-ballista": 4 } };
  const { round, dice } = fight(ship, {}, { range: 50, rulings: { "shot-pool": choice } });
  round(0);
  round(...rolls.map(() => 0));
  expect(dice.asked).toEqual(rolls);
});

test.each([
  [213, [0]],
  [214, []],
])("burning shot loses a third of its range: at %i yards it rolls %j", (range, script) => {
  const { round, dice } = fight({ engines: { "light-catapult": { count: 2, aim: "fire" } } }, {}, { range });
  round();
  round(...script);
  expect(dice.asked).toEqual(script.map(() => ({ tries: 1, chance: 0.85 })));
});

test("Greek fire starts a hull fire, with five rolls for cover and five for ignition", () => {
  const { round, b } = fight({ engines: { "greek-fire": 1 } }, {}, { range: 20 });
  for (let loading = 0; loading < 3; loading++) round();
  round(1, ...[2, 3], ...[6, 6, 1, 1, 1], ...[7, 7, 7, 7, 1], ...[2, 4]);
  expect([...losses(b), b.burning]).toEqual([3, 4, 2, 2]);
});
