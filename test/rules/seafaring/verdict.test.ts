import { expect, test } from "vitest";
import { Fate } from "../../../sim/rules/combatant.ts";
import { Ending } from "../../../sim/rules/verdict.ts";
import { fight, underFire } from "./fight.ts";

const TWO_MINUTES = { rules: { engagement: { "time-limit": 2 } } };

test("a ship sinks at 0 hull, and each of its people has an even chance of drowning", () => {
  const { hit, end, dice, b } = underFire({ hull: 200 });
  expect(hit(8)).toBe(false);
  expect([dice.asked.at(-1), b.crew.people]).toEqual([{ tries: 21, chance: 0.5 }, 13]);
  expect(end()).toEqual({ winner: "a", ending: Ending.Sinking });
});

test("two ships that sink in one round draw", () => {
  const { hit, end } = underFire({ sink: true, attacker: { sink: true } });
  hit(0, 0);
  expect(end()).toEqual({ winner: null, ending: Ending.BothOut });
});

test.each([
  [{}, 5280],
  [{ lookout: 100 }, 23_760],
])("with %o the horizon is %i yards off", (engagement, horizon) => {
  const goesOn = (range) => fight({}, {}, { range, engagement }).round();
  expect([goesOn(horizon), goesOn(horizon + 1)]).toEqual([true, false]);
});

test.each([
  ["hold", "win", { winner: "b", ending: Ending.Escape }],
  ["hold", "draw", { winner: null, ending: Ending.Parted }],
  ["flee", "win", { winner: null, ending: Ending.Parted }],
])("when the other side's tactic is %s and an escape is a %s, getting away gives %o", (tactic, scored, verdict) => {
  const { round, end, b } = fight({ tactic }, { tactic: "flee" }, { range: 5000, engagement: { escape: scored } });
  round();
  expect([end(), b.fate]).toEqual([verdict, Fate.Escaped]);
});

test("a fight that nobody presses is a draw after twelve hours", () => {
  const { round, end, battle } = fight({}, {});
  while (round());
  expect([battle.clock, end()]).toEqual([720, { winner: null, ending: Ending.Time }]);
});

test("a ship that is beaten loses, even if it is not caught", () => {
  const { hit, round, end } = underFire({ hull: 50 }, {}, TWO_MINUTES);
  hit();
  round(0);
  expect(end()).toEqual({ winner: "a", ending: Ending.Rout });
});

test("a holed ship goes down when its hours are up, counted from the start of the round", () => {
  const { hit, round, battle, b } = underFire({ founder: 1 });
  hit();
  while (battle.clock < 59) round(0);
  round(0, 0);
  expect(b.fate).toBe(Fate.Sunk);
});

test.each([
  ["coastal", [], Fate.Afloat],
  ["open-sea", [70], Fate.Afloat],
  ["open-sea", [71, 0], Fate.Sunk],
])("after a fight in %s waters, a holed ship that rolls %j has the fate %i", (waters, script, fate) => {
  const { hit, end, b } = underFire({ founder: 5 }, {}, { conditions: { waters } });
  hit();
  expect([end(...script).winner, b.fate]).toEqual([null, fate]);
});

test("a ship costs its price, its engines, a year's wages and its armour", () => {
  const { plan } = fight({ marines: 8, armour: "chain", engines: { "medium-ballista": 1 } }, {}).a;
  expect(plan.cost).toBe(10_000 + 600 + 12 * 4 * (21 + 2 * 10) + 10 * 75);
});
