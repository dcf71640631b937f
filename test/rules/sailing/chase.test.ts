import { expect, test } from "vitest";
import { duel } from "./fight.ts";

const BOARD = { tactic: "board" };
const FLEE = { tactic: "flee" };

test.each([
  ["calm", 16],
  ["light-breeze", 116],
  ["good-breeze", 166],
  ["good-wind", 250],
  ["strong-wind", 316],
  ["stormy", 66],
])("in a %s wind a caravel closes %i yards a minute", (weather, yards) => {
  const { battle, round } = duel(BOARD, {}, { range: 400, conditions: { weather } });
  round();
  expect([battle.range, battle.clock]).toEqual([400 - yards, 1]);
});

test("nothing moves in a calm if sweeps are ruled out", () => {
  expect(duel(BOARD, {}, { conditions: { weather: "calm" }, rulings: { "calm-speed": "none" } }).a.move).toBe(0);
});

test("far apart a round is ten minutes, and closing stops where the short rounds begin", () => {
  const { battle, round } = duel(BOARD, {}, { range: 2000 });
  round();
  expect([battle.range, battle.clock]).toEqual([834, 10]);
  round();
  expect([battle.range, battle.clock]).toEqual([500, 20]);
});

test("the winner of the handling roll adds a tenth of its speed for each point, with its crew's modifier", () => {
  const { battle, round } = duel({ ...BOARD, crew: "veteran" }, FLEE, { range: 400 });
  round(4, 3);
  expect(battle.range).toBe(365);
  round(1, 3);
  expect(battle.range).toBe(365);
  round(1, 6);
  expect(battle.range).toBe(400);
});

test("by speed alone, the faster gains the difference with no roll", () => {
  const { battle, round } = duel(BOARD, { ...FLEE, type: "small-cog" }, { range: 400, rulings: { chase: "speed" } });
  round();
  expect(battle.range).toBe(350);
});

test("a vessel with under half its minimum crew at the sails makes half speed", () => {
  const { a, b } = duel({ hands: 6 }, { hands: 5 });
  expect([a.move, b.move]).toEqual([3500, 1750]);
});

test("crowding on sail takes one crew check, and adds a quarter to speed", () => {
  const { battle, round } = duel({ ...BOARD, "emergency-move": true }, {}, { range: 400 });
  round(1);
  round();
  expect(battle.range).toBe(400 - 2 * 145);
});

test("a halted vessel lies to for a watch, and then sails on slowed", () => {
  const { battle, a, round } = duel({ ...BOARD, "emergency-move": true }, {}, { range: 1000 });
  round(60);
  while (a.move === 0) round();
  expect([battle.clock, battle.range, a.move]).toEqual([240, 1000, 3281]);
});

test("a storm calls for a crew check after each watch of a fight", () => {
  const { battle, b, round } = duel({}, {}, { conditions: { weather: "stormy" } });
  while (battle.clock < 230) round();
  round(1, 80);
  expect(b.hull).toBe(375);
});
