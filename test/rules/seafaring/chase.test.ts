import { expect, test } from "vitest";
import { fight, MOORED } from "./fight.ts";

const chase = (range, rest = {}, a = {}, b = {}) =>
  fight({ tactic: "board", ...a }, { tactic: "flee", ...b }, { range, ...rest });

test.each([
  [250, 1, 10],
  [251, 10, 100],
  [1000, 10, 100],
  [1001, 30, 300],
])("at %i yards a round lasts %i minutes and a point is %i yards", (range, minutes, yards) => {
  const { battle, round } = fight({ tactic: "flee" }, { tactic: "flee", stats: { sail: 2 } }, { range });
  round();
  expect(battle).toMatchObject({ clock: minutes, range: range + 6 * yards });
});

test("ships that both close do so by both Moves, no nearer than either wants", () => {
  const { battle, round } = fight({ tactic: "board" }, { tactic: "shoot", "stand-off": 100 }, { range: 200 });
  round();
  expect(battle.range).toBe(120);
  round();
  expect(battle.range).toBe(100);
});

test("ships that are too near for both open the range, and then lie still if they agree", () => {
  const { battle, round } = fight({ tactic: "shoot" }, { tactic: "shoot" }, { range: 10 });
  round();
  round();
  expect(battle.range).toBe(50);
});

test("against an immobile ship the other simply goes its Move", () => {
  const { battle, round } = chase(200, {}, {}, { stats: MOORED });
  round();
  expect(battle.range).toBe(160);
});

test.each([
  [7, 4, 170, 2, -1],
  [8, 4, 120, 3, -2],
  [4, 7, 230, -1, 2],
  [4, 8, 280, -2, 3],
])("rolls of %i and %i take 200 yards to %i, at %i and %i to hit", (own, other, range, ours, theirs) => {
  const { battle, round, a, b } = chase(200);
  round(own, other);
  expect([battle.range, a.toHit, b.toHit]).toEqual([range, ours, theirs]);
});

test("the winner has +1 on its next roll only", () => {
  const { battle, round } = chase(200);
  round(6, 5);
  round(4, 5);
  round(5, 5);
  expect(battle.range).toBe(190);
});

test("on a tie the faster ship gains 1d10 x 10 yards", () => {
  const { battle, round, dice } = chase(2000, {}, {}, { stats: { sail: 5 } });
  round(5, 5, 70);
  expect([battle.range, dice.asked[2]]).toEqual([2070, { min: 10, max: 100 }]);
});

test("the crew's grade counts for manoeuvre and not for pursuit, and a roll is at least 1", () => {
  const crews = [{ crew: "veteran" }, { crew: "raw" }];
  const [near, far] = [chase(200, {}, ...crews), chase(900, {}, ...crews)];
  near.round(1, 1);
  far.round(1, 1);
  expect([near.a.rolled, near.b.rolled, far.a.rolled, far.b.rolled]).toEqual([3, 1, 1, 1]);
});

test.each([
  ["dice", 170],
  ["dice-and-speed", 150],
])("under chase-gain %s a faster ship that wins by 3 closes to %i", (choice, range) => {
  const { battle, round } = chase(200, { rulings: { "chase-gain": choice } }, { stats: { sail: 6 } });
  round(7, 4);
  expect(battle.range).toBe(range);
});

test.each([
  ["stop", 1000],
  ["overshoot", 0],
])("under band-edge %s ships that rush together from 1,500 yards reach %i, with no contact", (choice, range) => {
  const { battle, round } = fight({ tactic: "board" }, { tactic: "board" }, { rulings: { "band-edge": choice } });
  round();
  expect(battle.range).toBe(range);
});
