import { expect, test } from "vitest";
import { MOVE_POINT } from "../../../sim/rules/seafaring/rules.ts";
import { fight, OARED, underFire } from "./fight.ts";

const moveOf = (ship, rest = {}) => fight(ship, {}, rest).a.move / MOVE_POINT;

test.each([
  [20, 4, 70],
  [19, 3, 60],
  [10, 3, 60],
  [9, 2, 55],
  [7, 2, 45],
  [0, 0, 10],
])("with %i hands a ship has Move %i and seaworthiness %i", (hands, move, seaworthiness) => {
  expect(fight({ hands }, {}).a).toMatchObject({ move: move * MOVE_POINT, seaworthiness });
});

test.each([
  [119, 4, 70],
  [120, 3, 60],
  [150, 2, 50],
])("with %i of 150 tons a ship has Move %i and seaworthiness %i", (cargo, move, seaworthiness) => {
  expect(fight({ cargo }, {}).a).toMatchObject({ move: move * MOVE_POINT, seaworthiness });
});

test("penalties leave a drive 1, which the weather then multiplies", () => {
  expect(moveOf({ hands: 1, cargo: 150 }, { conditions: { weather: "strong-wind" } })).toBe(3);
});

test.each([
  ["becalmed", 6],
  ["light-breeze", 6],
  ["favourable", 8],
  ["gale", 16],
])("when it is %s the better drive gives Move %i", (weather, move) => {
  expect(moveOf({ stats: OARED }, { conditions: { weather } })).toBe(move);
});

test.each([
  ["base", 4],
  ["emergency", 5],
])("under combat-move %s a ship fights at Move %i", (choice, move) => {
  expect(moveOf({}, { rulings: { "combat-move": choice } })).toBe(move);
});

test.each([
  ["immobile", 0],
  ["half-speed", 2],
])("under crippled %s a ship with no crippling points has Move %i", (crippled, move) => {
  const { b, hit } = underFire({ crippling: "100%" }, {}, { rulings: { crippled } });
  hit();
  expect(b.move).toBe(move * MOVE_POINT);
});

test("emergency move rolls for strain each ten minutes, and lasts thirty", () => {
  const { battle, round } = fight({ tactic: "board", "emergency-move": true }, {}, { range: 5000 });
  round(1, 4, 1);
  expect(battle.range).toBe(5000 - 5 * 300);
  round();
  expect(battle.range).toBe(3500 - 4 * 300);
});

test("strain tears a quarter of the rigging, or tires the rowers, and ends emergency move", () => {
  const pressed = { tactic: "board", "emergency-move": true };
  const sailing = fight(pressed, {}, { range: 5000 });
  sailing.round(5);
  sailing.round();
  expect(sailing.a.crippling).toBe(75);

  const rowing = fight({ ...pressed, stats: { ...OARED, emergency: 7 } }, {}, { range: 5000 });
  rowing.round(6, 1, 1);
  expect(rowing.a).toMatchObject({ tired: true, crippling: 100 });
});

test("a ship takes no risk for an emergency move that would make it no faster", () => {
  const ship = { tactic: "board", "emergency-move": true, stats: { ...OARED, emergency: 7 } };
  const { battle, round } = fight(ship, {}, { range: 5000, conditions: { weather: "favourable" } });
  round();
  expect(battle.range).toBe(5000 - 8 * 300);
});
