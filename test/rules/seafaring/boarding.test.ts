import { expect, test } from "vitest";
import { Fate, Grip } from "../../../sim/rules/combatant.ts";
import { fight, MOORED } from "./fight.ts";

const HOLDS = 6;
const NO_KILLS = [0, 0];
const [PARTIAL, FULL] = [7, 9];

/** Each hulk has a party of ten spare hands, and 21 people in all. */
const boarding = (a = {}, b = {}, rest = {}) =>
  fight({ tactic: "board", ...a }, { stats: MOORED, ...b }, { range: 0, ...rest });

test.each([
  [6, [], 0, undefined],
  [7, [HOLDS], 1, Grip.Partial],
  [8, [HOLDS], 1, Grip.Partial],
  [9, [HOLDS], 1, Grip.Full],
  [19, [HOLDS], 1, Grip.Full],
  [20, [HOLDS, ...NO_KILLS], 1, Grip.Melee],
])("between equal parties a boarding roll of %i, then %j, leaves %i grapples", (roll, script, grapples, grip) => {
  const { round, a, battle } = boarding();
  round(roll, ...script);
  expect([battle.grapples, a.holding ? a.grip : undefined]).toEqual([grapples, grip]);
});

test.each([
  [{ marines: 9 }, {}, 6],
  [{ marines: 10 }, {}, 5],
  [{}, { marines: 9 }, 8],
  [{ marines: 10, boarders: "troops" }, {}, 7],
  [{ boarders: "all" }, {}, 5],
])("a party of %o against %o first grapples on %i", (ours, theirs, roll) => {
  const { round, battle } = boarding(ours, theirs);
  round(roll - 1);
  round(roll, HOLDS);
  expect(battle.grapples).toBe(1);
});

test("archers who shot this round do not board", () => {
  const { round, a } = boarding({ archers: 35 });
  round(0, 2);
  expect(a.party).toBe(15);
});

test.each([
  [13, 5],
  [15, 10],
  [18, 15],
  [20, 20],
])("under crossing at-once, %i sends %i of a party of 20 across", (roll, tries) => {
  const { round, dice } = boarding({ marines: 10 }, { marines: 10 }, { rulings: { crossing: "at-once" } });
  round(roll, HOLDS, ...NO_KILLS);
  expect(dice.asked[2].tries).toBe(tries);
});

test.each([
  [{ marines: 32 }, []],
  [{ marines: 34 }, NO_KILLS],
  [{ marines: 34, armour: "chain" }, []],
])("half of %o crosses only if it outnumbers 21 defenders, and armour slows it", (ours, blows) => {
  const { round, a } = boarding(ours);
  round(10, HOLDS, ...blows);
  expect(a.melees).toBe(blows.length / 2);
});

test.each([
  [{}, 10],
  [{ landlubbers: true }, 8],
  [{ landlubbers: true, dexterity: 20 }, 10],
  [{ armour: "chain" }, 7],
  [{ landlubbers: true, armour: "chain" }, 6],
])("of ten hands and ten marines with %o, a half result sends %i across", (kit, across) => {
  const { round, dice } = boarding({ marines: 10, ...kit }, { marines: 10 }, { rulings: { crossing: "at-once" } });
  round(15, HOLDS, ...NO_KILLS);
  expect(dice.asked[2].tries).toBe(across);
});

test("a partial grapple is rolled again with no evasion: a repulse leaves it, and another partial makes it full", () => {
  const { round, a } = boarding({}, { stats: {} });
  round(5, 4, PARTIAL, HOLDS);
  round(HOLDS, 2);
  expect(a.grip).toBe(Grip.Partial);
  round(HOLDS, PARTIAL);
  expect(a.grip).toBe(Grip.Full);
});

test.each([
  [FULL, {}, 1],
  [PARTIAL, {}, 2],
  [FULL + 2, { marines: 20, cutters: 20 }, 3],
  [PARTIAL + 10, { marines: 50, cutters: 60 }, 5],
])("after a roll of %i a ship with %o breaks free on %i in 6", (roll, theirs, chance) => {
  for (const die of [chance, chance + 1]) {
    const { round, battle } = boarding({ marines: roll === FULL + 2 ? 10 : 0 }, theirs);
    round(roll, die);
    expect(battle.grapples).toBe(die - chance);
  }
});

test("a ship with less than its skeleton at their posts cannot break free", () => {
  const { round, battle } = boarding({}, { hands: 9 });
  round(FULL);
  expect(battle.grapples).toBe(1);
});

test("a ship that breaks free sails away in the same round", () => {
  const { round, battle } = boarding({}, { tactic: "flee", stats: {} });
  round(5, 5, 5, 4, FULL, HOLDS);
  round(1, 4, 7);
  expect(battle.range).toBe(30);
});

test("the round after a full grapple the party is across, nobody shoots, and two at most attack each opponent", () => {
  const { round, dice } = boarding({}, { archers: 5, thac0: 18 });
  round(0, FULL, HOLDS);
  round(HOLDS, ...NO_KILLS);
  expect(dice.asked.slice(1)).toEqual([
    { tries: 10, chance: 0.275 },
    { tries: 20, chance: 0.325 },
  ]);
});

test("two crews that both want to board meet at the rail with everyone", () => {
  const { round, dice } = boarding({}, { tactic: "board" });
  round(20, ...NO_KILLS);
  expect(dice.asked.slice(1).map(({ tries }) => tries)).toEqual([21, 21]);
});

test("troops in plate must keep their feet, and then strike at -2", () => {
  const { round, dice } = boarding({ marines: 4, armour: "plate" });
  round(20, HOLDS, 3, 0, 0, 0);
  expect(dice.asked.slice(2, 5)).toEqual([
    { tries: 4, chance: 0.5 },
    { tries: 3, chance: 0.225 },
    { tries: 10, chance: 0.275 },
  ]);
});

test("losses fall on marines first, and a side loses no more than it has fighting", () => {
  const { round, a, b } = boarding({ hands: 14 }, { marines: 3, hands: 11 });
  round(20, HOLDS, 4, 8);
  expect([a.crew, b.crew]).toMatchObject([{ sailors: 10 }, { marines: 0, sailors: 10, officers: 1 }]);
});

test("once melee has begun only cutters can break the grapple, and they do not fight", () => {
  const { round, battle, dice } = boarding({}, { cutters: 10 });
  round(20, HOLDS, ...NO_KILLS);
  expect(dice.asked.at(-1).tries).toBe(11);
  round(2, ...NO_KILLS);
  round(1, 2);
  expect(battle.grapples).toBe(0);
});

test("cutters with nobody left to shield them must turn and fight", () => {
  const { round, b } = boarding({ marines: 20 }, { cutters: 30 });
  round(20, HOLDS);
  round(11, 0);
  expect(b.fate).toBe(Fate.Struck);
});

test("an attacker that no longer wants to board casts off", () => {
  const tactics = { brief: [{ when: { grappled: true }, do: "hold" }, { do: "board" }] };
  const { round, battle } = boarding({ tactic: "brief" }, {}, { tactics });
  round(FULL, HOLDS);
  round();
  expect(battle.grapples).toBe(0);
});
