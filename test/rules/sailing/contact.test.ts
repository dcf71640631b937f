import { expect, test } from "vitest";
import { Fate } from "../../../sim/rules/combatant.ts";
import { Cause } from "../../../sim/rules/ledger.ts";
import { Ending } from "../../../sim/rules/verdict.ts";
import { duel } from "./fight.ts";

const PIRATE = { tactic: "board", archers: 5, marines: 10 };
const RAM = { tactic: "ram" };

test("pirates loose one volley as they come alongside, grapple, and then cross with their archers", () => {
  const { battle, dice, b, round } = duel(PIRATE, {}, { range: 200 });
  round();
  round(1, 1, 4, 3);
  expect([dice.asked[0].tries, b.crew.people, battle.grapples]).toEqual([10, 14, 1]);
  expect(round(2, 7, 1)).toBe(false);
  expect(dice.asked.slice(1)).toEqual([
    { tries: 21, chance: 0.275 },
    { tries: 14, chance: 0.275 },
  ]);
  battle.end();
  expect([b.fate, b.hull, battle.ending]).toEqual([Fate.Struck, 500, Ending.Boarding]);
});

test("pirates shoot on the way in if they are under fire, or if the ruling lets them", () => {
  const answering = duel(PIRATE, { archers: 1 }, { range: 200 });
  answering.round(0, 0);
  const free = duel(PIRATE, {}, { range: 200, rulings: { volleys: "every-round" } });
  free.round(0);
  expect([answering.dice.asked[0].tries, free.dice.asked[0].tries]).toEqual([10, 10]);
});

test("a target evades on a tie, and breaks a grapple on 1 in 6", () => {
  const { battle, round } = duel({ tactic: "board" }, {}, { range: 0 });
  round(3, 3);
  expect(battle.grapples).toBe(0);
  round(4, 3);
  round(1, 1, 6);
  expect(battle.grapples).toBe(0);
});

test("an immobile target cannot evade", () => {
  const { battle, round } = duel({ tactic: "board" }, { hands: 0 }, { range: 0 });
  round();
  expect(battle.grapples).toBe(1);
});

test("crews that both want to board meet at the rail with everyone", () => {
  const { dice, round } = duel({ tactic: "board" }, { tactic: "board", marines: 2 }, { range: 0 });
  round(2, 5);
  round(0, 0);
  expect(dice.asked.map(({ tries }) => tries)).toEqual([17, 15]);
});

test("a vessel that loses all its boarders is beaten, and strikes", () => {
  const { a, round } = duel({ tactic: "board" }, {}, { range: 0 });
  round(4, 3);
  round(6, 0, 6);
  expect([a.crew.people, a.fate]).toEqual([9, Fate.Struck]);
});

test("axemen hew at a mast, losing 5 from each blow, and do not board", () => {
  const { dice, b, round } = duel({ tactic: "board", marines: 3, axemen: 2 }, {}, { range: 0 });
  round(4, 3);
  round(6, 3, 8, 5, 6, 0, 0);
  expect([dice.asked[1].tries, b.crippling, dice.asked[5].tries]).toEqual([20, 596, 7]);
});

test.each([
  ["stormy", "in-storms", [80], 375],
  ["stormy", "never", [], 500],
  ["good-wind", "in-storms", [], 500],
  ["good-wind", "always", [80], 375],
])("in a %s wind, grapple-check: %s settles whether grappling takes a crew check", (weather, ruling, check, hull) => {
  const rest = { range: 0, conditions: { weather }, rulings: { "grapple-check": ruling } };
  const { battle, a, round } = duel({ tactic: "board" }, {}, rest);
  round(4, 3, ...check);
  expect([a.hull, battle.grapples]).toEqual([hull, 1]);
});

test("a ram deals its die for each foot of speed, less 5, and both crews check", () => {
  const { a, b, round } = duel(RAM, {}, { range: 0 });
  round(4, 3, 2, 1, 60);
  expect([b.ledger.hull[Cause.Ram], a.halts, b.halts]).toEqual([65, 0, 1]);
});

test("a rammer that is halted by its own check boards instead", () => {
  const { battle, round } = duel(RAM, {}, { range: 0, rulings: { "ram-check": "rammer" } });
  round(4, 3, 2, 60);
  round(4, 3);
  expect(battle.grapples).toBe(1);
});

test("with no morale, a crew fights on past half its people", () => {
  const { round } = duel({ tactic: "board", marines: 20 }, {}, { range: 0, rulings: { morale: "none" } });
  round(4, 3);
  expect(round(6, 14, 0)).toBe(true);
});

test("with no morale, everyone left crosses once the party is spent", () => {
  const { dice, round } = duel({ tactic: "board" }, {}, { range: 0, rulings: { morale: "none" } });
  round(4, 3);
  round(6, 0, 6);
  round(0, 0);
  expect(dice.asked[0].tries).toBe(9);
});
