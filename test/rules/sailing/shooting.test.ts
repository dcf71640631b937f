import { expect, test } from "vitest";
import { mapped, meanOf } from "../../../sim/dice/distribution.ts";
import { Fate, Part } from "../../../sim/rules/combatant.ts";
import { ignite } from "../../../sim/rules/fire.ts";
import { Cause } from "../../../sim/rules/ledger.ts";
import { damageFrom } from "../../../sim/rules/sailing/blows.ts";
import { blowOf } from "../../../sim/scenario/sailing/compile-weapons.ts";
import { setupOf } from "../../support/setup-of.ts";
import { duel, scenarioOf } from "./fight.ts";

const { book } = setupOf(scenarioOf({}, {}));

function meanDamage(damage, kind) {
  const blow = blowOf(book, { damage, blow: kind });
  return meanOf(mapped(blow.roll.distribution, (rolled) => damageFrom(blow, rolled)));
}

test.each([
  ["1d4", 0, 2.5],
  ["1d6", 1 / 6, 3.5],
  ["1d8", 0.75, 4.5],
  ["1d10", 1.5, 5.5],
  ["1d12", 7 / 3, 6.5],
  ["2d6", 41 / 18, 7],
])("a blow of %s loses 5 if edged or blunt, all if piercing and none if fire", (damage, lessened, whole) => {
  expect(meanDamage(damage, "edged")).toBeCloseTo(lessened, 9);
  expect(meanDamage(damage, "blunt")).toBeCloseTo(lessened, 9);
  expect(meanDamage(damage, "piercing")).toBe(0);
  expect(meanDamage(damage, "fire")).toBeCloseTo(whole, 9);
});

test.each([
  [50, 0.1],
  [100, 0.05],
  [150, 0.025],
])("at %i yards each arrow at the crew kills with a chance of %d", (range, chance) => {
  const { dice, b, round } = duel({ archers: 5 }, {}, { range });
  round(1, 15);
  expect(dice.asked[0]).toEqual({ tries: 10, chance });
  expect([b.crew.officers, b.ledger.deaths[Cause.Missiles]]).toEqual([2, 1]);
});

test("both sides shoot before anyone falls", () => {
  const { dice, round } = duel({ archers: 1 }, { archers: 1 }, { range: 50 });
  round(1, 0, 13);
  expect(dice.asked[1].tries).toBe(2);
});

test("arrows do nothing to a hull", () => {
  const { b, round } = duel({ archers: 5, aim: "hull" }, {}, { range: 50 });
  round(10);
  expect(b.hull).toBe(500);
});

test("a catapult loads for two minutes, and each stone loses 5", () => {
  const { b, round } = duel({ engines: { "light-catapult": 1 } }, {}, { range: 200 });
  round();
  round(1, 20);
  expect([b.hull, b.ledger.hull[Cause.Artillery]]).toEqual([485, 15]);
});

test("shots at a mast are harder, and go to the hull once no mast stands", () => {
  const engines = { "light-catapult": { count: 2, aim: "mast" } };
  const { b, dice, round } = duel({ engines }, { stats: { masts: 1, mast: 10 } }, { range: 200 });
  round(1, 16);
  expect([dice.asked[0].chance, b.masts, b.move, b.hull]).toEqual([0.55, 0, 0, 500]);
  round(1, 16);
  expect([dice.asked[0].chance, b.hull]).toEqual([0.85, 489]);
});

test("fire darts deal all their damage, and can start a fire", () => {
  const { b, round } = duel({ engines: { "fire-darts": { aim: "hull" } } }, {}, { range: 120 });
  round(2, 1, 4, 1, 3);
  expect([b.hull, b.burning, b.ledger.hull[Cause.Fire]]).toEqual([492, 1, 8]);
});

function afire(ship, rulings = {}, part = Part.Hull) {
  const fight = duel(ship, {}, { range: 400, rulings });
  fight.dice.willRoll(1);
  ignite(fight.battle, fight.a, part, fight.battle.rules.newFire);
  return fight;
}

test("a fire that is fought grows only on its maximum, and can be put out", () => {
  const { a, round } = afire({});
  round(5, false);
  expect(a.fires[0].size.die.max).toBe(6);
  round(6, false);
  round(9, true);
  expect([a.hull, a.burning]).toEqual([479, 0]);
});

test.each([
  ["unless-fought", 100],
  ["on-maximum", 6],
])("under the ruling %s, a fire that nobody fights for three minutes is a d%i", (ruling, die) => {
  const { a, round } = afire({ firefighters: 0 }, { "fire-spread": ruling });
  for (let minute = 0; minute < 3; minute++) round(1);
  expect(a.fires[0].size.die.max).toBe(die);
});

test("a fire in the rigging comes down with the last mast", () => {
  const { a, round } = afire({ stats: { masts: 1, mast: 2 } }, {}, Part.Crippling);
  round(2, false);
  round(4, false);
  expect([a.masts, a.hull]).toEqual([0, 496]);
});

test("repair magic waits until none is wasted, mends the worst part, and runs out", () => {
  const { a, round } = duel({ "repair-spells": 2 }, {});
  a.suffer(Part.Hull, 49, Cause.Ram);
  round();
  a.suffer(Part.Hull, 100, Cause.Ram);
  a.suffer(Part.Crippling, 70, Cause.Ram);
  round(30);
  round(20);
  round();
  expect([a.crippling, a.hull]).toEqual([560, 371]);
});

test.each([
  ["in-time", [20], Fate.Afloat],
  ["too-late", [0], Fate.Sunk],
])("repair magic that is %s settles whether a sinking hull is saved", (ruling, script, fate) => {
  const { a, round } = duel({ "repair-spells": 1 }, {}, { rulings: { "repair-magic": ruling } });
  a.suffer(Part.Hull, 510, Cause.Ram);
  round(...script);
  expect(a.fate).toBe(fate);
});
