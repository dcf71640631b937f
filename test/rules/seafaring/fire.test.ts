import { expect, test } from "vitest";
import { Fate } from "../../../sim/rules/combatant.ts";
import { MOVE_POINT } from "../../../sim/rules/seafaring/rules.ts";
import { fight } from "./fight.ts";

const MISS = 0;
const HULL = 4;
const RIGGING = 1;
const [D4, D6, D10] = [1, 2, 10];

const burning = (target = {}, rest = {}) => fight({ archers: 10, arrows: "fire" }, target, { range: 50, ...rest });
const dice = ({ fires, burning }) => fires.slice(0, burning).map(({ size }) => size.die.max);

test("fire arrows shoot against AC 10, whatever the armour", () => {
  const { round, dice } = burning({ marines: 50, armour: "plate" });
  round(MISS);
  expect(dice.asked).toEqual([{ tries: 2, chance: 0.55 }]);
});

test.each([
  ["A", "ccchhh----"],
  ["B", "cchhh-----"],
  ["C", "chhh------"],
  ["D", "chh-------"],
])("class %s catches crippling and hull fires as its column says", (letter, column) => {
  const { ignition } = burning({ stats: { "defence-class": letter } }).b.plan;
  const fires = [...column].map((_, at) => "hc"[ignition.at(at + 1).result?.part] ?? "-");
  expect(fires.join("")).toBe(column);
});

test("class X is destroyed on 1 to 6", () => {
  const { round, b } = burning({ stats: { "defence-class": "X" } });
  expect(round(1, 7)).toBe(true);
  expect(round(1, 6, 0)).toBe(false);
  expect(b.fate).toBe(Fate.Sunk);
});

test.each([
  [1, 4],
  [2, 6],
  [5, 6],
  [6, 8],
  [9, 8],
  [10, 10],
])("a size roll of %i starts a d%i fire, which deals its damage at once", (size, die) => {
  const { round, b } = burning();
  round(1, RIGGING, size, 3);
  expect([dice(b), b.crippling, b.hull, b.crew.people]).toEqual([[die], 97, 100, 21]);
});

test("a fire grows on each maximum, as far as a d20", () => {
  const { round, b } = burning({ firefighters: 0, stats: { hull: 500 } });
  round(1, HULL, D4, 4);
  for (const most of [6, 8, 10, 12, 20]) round(MISS, most);
  expect([dice(b), b.hull]).toEqual([[20], 440]);
});

test("a fire burns and grows before five firefighters each roll its die for a 1", () => {
  const { round, b, dice } = burning();
  round(1, HULL, D4, 1);
  round(MISS, 4, true);
  expect(dice.asked.at(-1).chance).toBeCloseTo(1 - (5 / 6) ** 5, 5);
  expect(b).toMatchObject({ hull: 95, burning: 0 });
});

test("firefighters leave their posts until the round after the fire is out", () => {
  const { round, b } = burning();
  round(1, HULL, D4, 1);
  round(MISS, 1, true);
  expect(b.move).toBe(3 * MOVE_POINT);
  round(MISS);
  expect(b.move).toBe(4 * MOVE_POINT);
});

test("firefighters are spare hands, then marines, then archers, and go to the larger fire first", () => {
  const { round, b } = burning({ hands: 12, marines: 3, archers: 2, bow: "javelin" });
  round(2, HULL, D4, 1, RIGGING, D10, 1);
  round(MISS, 1, false, 1, false);
  expect(b).toMatchObject({ busyHands: 2, busyTroops: 5, archers: 0 });
  expect([dice(b), b.fires.map(({ fighters }) => fighters)]).toEqual([
    [10, 4],
    [5, 2],
  ]);
});

test.each([
  ["rounds", 1],
  ["minutes", 10],
])("under fire-clock %s a fire burns %i times in a ten-minute round", (choice, burns) => {
  const rest = { range: 300, rules: { bows: { "short-bow": { long: 400 } } }, rulings: { "fire-clock": choice } };
  const { round, b } = burning({ firefighters: 0 }, rest);
  round(1, HULL, D6, 1);
  round(MISS, ...Array(burns).fill(1));
  expect(b.hull).toBe(99 - burns);
});

test("after the fight a fire burns until it is out, and may sink the ship without changing the result", () => {
  const { round, end, b } = burning({ tactic: "flee", stats: { hull: 6 } });
  round(1, HULL, D6, 1);
  expect(end(2, false, 3, true, 0).winner).toBe("b");
  expect(b.fate).toBe(Fate.Sunk);
});
