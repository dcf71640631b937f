import { expect, test } from "vitest";
import { Fate } from "../../../sim/rules/combatant.ts";
import { MOVE_POINT } from "../../../sim/rules/seafaring/rules.ts";
import { fight, MOORED, OARED } from "./fight.ts";

const PAST_THE_EVASION = [5, 4];

/** One ram that comes to `total` after modifiers, and then these rolls. */
function rammed(total, script, { a = {}, b = {}, ...rest } = {}) {
  // A Ramming Factor of 1 against a ship two sizes larger is -1, and one of 6 against its own size is +6.
  const [modifier, stats] = total <= 11 ? [-1, { "ramming-factor": 1, size: "small" }] : [6, { "ramming-factor": 6 }];
  const begun = fight({ tactic: "ram", ...a, stats: { ...stats, ...a.stats } }, b, { range: 0, ...rest });
  begun.round(...PAST_THE_EVASION, total - modifier, ...script);
  return begun;
}

const critical = (script, rest = {}) => rammed(12, script, rest);
const miss = (script, rest = {}) => rammed(1, script, rest);

test.each([
  [2, 24, 0],
  [3, 18, 0],
  [4, 12, 0],
  [5, 0, 0],
  [6, 0, 0],
  [7, 0, 6],
  [8, 0, 12],
  [9, 0, 18],
  [10, 0, 18],
  [11, 0, 24],
  [12, 0, 0],
  [14, 0, 0],
  [15, 0, 12],
  [16, 0, 18],
  [17, 0, 24],
])("a ram of %i costs the rammer up to %i hull and its target up to %i", (total, own, other) => {
  const { a, b, dice } = rammed(total, [...(own + other > 0 ? [own + other] : []), ...(total >= 12 ? [5] : [])]);
  expect([100 - a.hull, 100 - b.hull]).toEqual([own, other]);
  if (own + other > 0) expect(dice.asked[3]).toEqual({ min: (own + other) / 6, max: own + other });
});

test("under ram-critical with-damage a critical also deals 4d6", () => {
  expect(critical([5, 24], { rulings: { "ram-critical": "with-damage" } }).b.hull).toBe(76);
});

test.each([
  [2, "points", 68],
  [8, "points", 68],
  [2, "d20-steps", 60],
])("a critical of %i takes half the hull, rounded up, and under %s sinks on more than %i", (roll, choice, needed) => {
  const rest = { b: { stats: { hull: 51 } }, rulings: { "check-penalty": choice } };
  expect(critical([roll, needed], rest).b).toMatchObject({ hull: 25, fate: Fate.Afloat });
  expect(critical([roll, needed + 1, 0], rest).b.fate).toBe(Fate.Sunk);
});

test("a critical of 3 breaks the mast or the oars at random, and kills half their hands", () => {
  expect(critical([3]).b).toMatchObject({ move: 0, crew: { sailors: 10 } });
  expect(critical([3, 2], { b: { stats: OARED } }).b).toMatchObject({
    move: 3 * MOVE_POINT,
    crew: { sailors: 10, rowers: 5 },
  });
});

test("a critical of 4 stuns the target for the next round only", () => {
  const { round, b } = critical([4]);
  round(5, 8, 2, 7);
  round(5, 8);
  expect(b.hull).toBe(93);
});

test("a critical of 5 or 6 gives the rammer +3 to manoeuvre and +2 to board next round", () => {
  const { round, a } = critical([6]);
  round(1, 4);
  expect(a.now).toMatchObject({ manoeuvre: 3, board: 2, ram: 0 });
});

test.each(["hull", "crippling"])("a critical of 7 takes a quarter of the %s, and wrenches the ship", (aim) => {
  const { round, b } = critical([7], { a: { "ram-aim": aim } });
  expect(b).toMatchObject({ [aim]: 75, move: (4 * MOVE_POINT) / 3, handling: -3 });
  round(5, 7, 6, 7);
  expect(b).toMatchObject({ [aim]: 50, move: (4 * MOVE_POINT) / 3, handling: -3 });
});

test.each([2, 4, 8])("a miss of %i takes a last point of ram, and a failed check at -3 founders the rammer", (roll) => {
  expect(miss([roll, 6, 67]).a.foundersAt).toBeGreaterThan(720);
  const { a, b } = miss([roll, 6, 68, 2]);
  expect([a.rammingFactor, a.foundersAt, a.wantsToBoard, b.hull]).toEqual([0, 120, true, 94]);
});

test("a miss of 4 takes one point from a stronger ram", () => {
  const rest = { a: { stats: { "ramming-factor": 2 } }, b: { stats: { size: "very-large" } } };
  expect(miss([4, 6], rest).a.rammingFactor).toBe(1);
});

test("a miss of 3 breaks the rammer's own drive, 5 does nothing lasting, and 6 is -3 next round", () => {
  expect(miss([3]).a).toMatchObject({ move: 0, crew: { sailors: 10 } });
  expect(miss([5]).a).toMatchObject({ move: 4 * MOVE_POINT, hull: 100 });
  const { round, a } = miss([6]);
  round(7, 4);
  expect(a.handling).toBe(-3);
});

test("a miss of 7 is a collision, and near land a check at -2 against running aground", () => {
  expect(miss([7, 12]).a).toMatchObject({ hull: 88, aground: false });
  expect(miss([7, 12, 69], { conditions: { waters: "coastal" } }).a).toMatchObject({ aground: true, move: 0 });
});

test("a ship with no ram boards instead", () => {
  const { round, a, b } = fight({ tactic: "ram" }, { stats: MOORED }, { range: 0 });
  round(10, 6);
  expect(a.holding).toBe(b);
});
