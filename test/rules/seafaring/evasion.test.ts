import { expect, test } from "vitest";
import { fight, MOORED } from "./fight.ts";

/** With a Ramming Factor of 1, 5 on the dice is a miss and 6 is 1d6 of damage. */
const RAMMER = { tactic: "ram", stats: { "ramming-factor": 1 } };
const MISS = 5;

const alongside = (b = {}, rulings = {}) => fight(RAMMER, b, { range: 0, rulings });

test("an attacker that beats the evasion goes ahead, at +2 if it doubles", () => {
  const { round, b } = alongside();
  round(7, 4, MISS);
  round(8, 4, 4, 3);
  expect(b.hull).toBe(97);
});

test.each([
  [4, 4, 1],
  [4, 7, 2],
  [4, 8, 3],
])("after %i against %i the attacker has -%i on next round's table roll, and no later", (own, other, penalty) => {
  const { round, b } = alongside();
  round(own, other);
  round(9, 5, 6 + penalty, 1);
  round(9, 5, 6, 1);
  expect(b.hull).toBe(98);
});

test("an evader that wins has +1 on its next roll", () => {
  const { round, b } = alongside();
  round(4, 5);
  round(6, 5);
  expect(b).toMatchObject({ hull: 100, edge: 0 });
});

test("under evasion-penalty opposed-roll the penalty falls on the next evasion instead", () => {
  const { round, b } = alongside({}, { "evasion-penalty": "opposed-roll" });
  round(4, 4);
  round(6, 5);
  round(7, 5, 6, 1);
  expect(b.hull).toBe(99);
});

test("an immobile ship cannot evade", () => {
  const { round, b } = alongside({ stats: MOORED });
  round(6, 2);
  expect(b.hull).toBe(98);
});

test("when both attack, the higher roll goes ahead, and a tie has no sequel", () => {
  const { round, a, b } = alongside(RAMMER);
  round(4, 4);
  round(4, 5, 6, 2);
  round(5, 4, 6, 3);
  expect([a.hull, b.hull]).toEqual([98, 97]);
});

test("an immobile attacker gives way to a mobile one, whichever is listed first", () => {
  const { round, a } = fight({ tactic: "board", stats: MOORED }, RAMMER, { range: 0 });
  round(6, 2);
  expect(a.hull).toBe(98);
});
