import { expect, test } from "vitest";
import { Fate } from "../../../sim/rules/combatant.ts";
import { Order } from "../../../sim/rules/tactic.ts";
import { fight, MOORED, underFire } from "./fight.ts";

const DICE = { rulings: { morale: "dice" } };

test.each([
  [{ hull: 49 }, false],
  [{ hull: 50 }, true],
  [{ kill: { sailors: 10 } }, false],
  [{ kill: { sailors: 11 } }, true],
])("after %o a ship of 100 hull and 21 people is beaten, and flees: %s", (row, beaten) => {
  const { hit, round, b } = underFire(row);
  hit();
  round(0);
  expect([b.beaten, b.order]).toEqual([beaten, beaten ? Order.Flee : Order.Hold]);
});

test.each([
  ["threshold", Fate.Struck],
  ["none", Fate.Afloat],
])("under morale %s an immobile ship that has lost half its hull has the fate %i", (morale, fate) => {
  const { hit, b } = underFire({ hull: 50 }, { stats: MOORED }, { rulings: { morale } });
  hit();
  expect(b.fate).toBe(fate);
});

test("a ship with nobody left strikes, even with no morale", () => {
  const { hit, b } = underFire({ kill: { sailors: 20, officers: 1 } }, {}, { rulings: { morale: "none" } });
  hit();
  expect(b.fate).toBe(Fate.Struck);
});

test.each([
  [11, 10, [Fate.Afloat, Fate.Struck]],
  [11, 12, [Fate.Struck, Fate.Afloat]],
  [11, 11, [Fate.Struck, Fate.Struck]],
])("in a melee that kills %i defenders and %i boarders, the side that is worse off strikes", (theirs, ours, fates) => {
  const { round, a, b } = fight({ tactic: "board" }, { tactic: "board" }, { range: 0 });
  round(5, 4, 20, theirs, ours);
  expect([a.fate, b.fate]).toEqual(fates);
});

test.each([
  [11, { shaken: 0, beaten: false }],
  [12, { shaken: -1, beaten: false }],
  [14, { shaken: -2, beaten: false }],
  [17, { shaken: -3, beaten: true }],
  [20, { fate: Fate.Struck }],
])("under morale dice, with morale 13, a captain and a quarter of the hull left, %i gives %o", (roll, state) => {
  const { hit, b } = underFire({ hull: 75 }, {}, DICE);
  hit(roll);
  expect(b).toMatchObject(state);
});

test("morale falls for the dead, a slain captain, the odds and a fire, and is not rolled in a quiet round", () => {
  const { hit, round, b } = underFire({ kill: { sailors: 5, officers: 1 }, fire: "hull" }, { firefighters: 0 }, DICE);
  round(0);
  hit(1, 1, 13 - 2 - 3 - 2 - 2);
  expect(b.shaken).toBe(0);
  round(0, 1, 5);
  expect(b.aim).toBe(-1);
});
