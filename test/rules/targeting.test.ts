import fc from "fast-check";
import { expect, test } from "vitest";
import { sight } from "../../sim/rules/targeting.ts";
import { fight, planOf } from "./seafaring/fight.ts";

test("the walk along the lines finds the nearest enemies that a search of every pair does", () => {
  const plan = planOf({ count: { roll: "1d12" } }, { count: { roll: "1d12" } });
  const { battle } = plan;
  const places = fc.array(fc.integer({ min: -8, max: 8 }), { minLength: 24, maxLength: 24 });
  const holds = fc.property(fc.nat(), places, (trial, advances) => {
    battle.begin(plan.prepare(trial));
    const ships = battle.ships.slice(0, battle.count);
    for (const [at, ship] of ships.entries()) ship.advance = advances[at];
    const enemies = (ship) => ships.filter(({ ledger }) => ledger !== ship.ledger);
    const least = ships.map((ship) => Math.min(...enemies(ship).map((enemy) => ship.rangeTo(enemy))));
    expect(sight(battle.first, battle.second)).toBe(Math.min(...least));
    expect(ships.map((ship) => ship.rangeTo(ship.nearest))).toEqual(least);
    expect(ships.every((ship) => ship.nearest.ledger !== ship.ledger)).toBe(true);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

/** Whom three ships pick, among a cog, a curragh and a galleon. */
function targets(ship) {
  const enemy = ["cog", "curragh", "galleon"].map((type) => ({ type }));
  const { round, ours, theirs } = fight({ count: 3, ...ship }, enemy);
  round();
  return ours.map(({ target }) => enemy[theirs.indexOf(target)].type).sort();
}

test.each([
  ["nearest", ["cog", "curragh", "galleon"]],
  ["spread", ["cog", "curragh", "galleon"]],
  ["weakest", ["curragh", "curragh", "curragh"]],
  ["richest", ["galleon", "galleon", "galleon"]],
])("against enemies abreast, ships that shoot at the %s pick %j", (target, picked) => {
  expect(targets({ tactic: "shoot", target })).toEqual(picked);
});

test("a third boarder makes for the next enemy that has room alongside", () => {
  expect(targets({ tactic: "board", target: "richest" })).toEqual(["cog", "galleon", "galleon"]);
});
