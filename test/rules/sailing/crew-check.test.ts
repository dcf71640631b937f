import { expect, test } from "vitest";
import { chanceThat } from "../../../sim/dice/distribution.ts";
import { Part } from "../../../sim/rules/combatant.ts";
import { Cause } from "../../../sim/rules/ledger.ts";
import { crewCheck, swim } from "../../../sim/rules/sailing/crew-check.ts";
import { duel } from "./fight.ts";

const [SAFE, SLOW, DAMAGE, DESTROY] = [50, 70, 90, 91];

function checked(ship, rolls, rulings = {}) {
  const { a, dice, battle } = duel(ship, {}, { rulings });
  dice.willRoll(...rolls);
  for (const _ of rolls) crewCheck(a, dice, undefined);
  a.trim(battle.wind);
  return a;
}

test.each([
  ["green", [0.3, 0.3, 0.2, 0.2]],
  ["competent", [0.5, 0.2, 0.2, 0.1]],
  ["skilled", [0.6, 0.2, 0.2, 0]],
  ["veteran", [0.7, 0.2, 0.1, 0]],
])("a %s crew's check has the printed odds", (crew, odds) => {
  const { check } = duel({ crew }, {}).a.band;
  const kind = ({ destroys, halts }) => (destroys ? 3 : halts);
  const found = odds.map((_, at) =>
    chanceThat(check.roll.distribution, (total) => kind(check.at(total).result) === at),
  );
  expect(found).toEqual(odds.map((chance) => expect.closeTo(chance, 9)));
});

test("SAFE does nothing, and SLOW halts a vessel for a watch and leaves it three quarters of its speed", () => {
  expect(checked({}, [SAFE])).toMatchObject({ halts: 0, speed: 1, hull: 500, move: 3500 });
  expect(checked({}, [SLOW])).toMatchObject({ halts: 1, speed: 0.75, hull: 500, move: 0 });
});

test("DAMAGE takes a quarter of the hull and of each mast, halts queue, and the worst speed stands", () => {
  expect(checked({}, [DAMAGE, SLOW])).toMatchObject({ halts: 3, speed: 0.5, hull: 375, crippling: 450 });
});

test("quarters are not rounded, so a large cog outlasts four DAMAGE results and the fifth sinks it", () => {
  const cog = checked({ type: "large-cog" }, Array(4).fill(DAMAGE));
  expect([cog.hull, cog.sinking, cog.masts, cog.ledger.hull[Cause.Sea]]).toEqual([0, false, 1, 750]);
  const lost = checked({ type: "large-cog" }, Array(5).fill(DAMAGE));
  expect([lost.sinking, lost.masts, lost.ledger.hull[Cause.Sea]]).toEqual([true, 0, 750]);
});

test("DAMAGE of what remains never sinks a vessel", () => {
  expect(checked({}, [DAMAGE, DAMAGE], { damage: "of-remaining" }).hull).toBe(Math.ceil(500 * 0.75 * 0.75));
  expect(checked({}, Array(200).fill(DAMAGE), { damage: "of-remaining" }).sinking).toBe(false);
});

test("DESTROY loses the vessel, and only those in metal armour swim at a penalty", () => {
  const vessel = checked({ marines: 4, armour: "chain" }, [DESTROY]);
  const { dice } = duel({}, {});
  dice.willRoll(3, 6);
  expect([vessel.sinking, swim(vessel, dice)]).toEqual([true, 9]);
  expect(dice.asked).toEqual([
    { tries: 4, chance: 0.8 },
    { tries: 15, chance: 0.5 },
  ]);
});

test.each([{ hands: 11 }, { officers: 2 }])("a crew with %o checks one band lower, but none below green", (short) => {
  expect(duel({ crew: "veteran", ...short }, {}).a.band.check.path).toBe("crew-checks.skilled");
  expect(duel({ crew: "green", ...short }, {}).a.band.check.path).toBe("crew-checks.green");
});

test("only damage in excess sinks a hull or fells a mast, and speed goes by the masts standing", () => {
  const { a, battle } = duel({}, {});
  a.suffer(Part.Hull, 500, Cause.Ram);
  a.suffer(Part.Crippling, 200, Cause.Ram);
  expect([a.sinking, a.masts]).toEqual([false, 3]);
  a.suffer(Part.Hull, 1, Cause.Ram);
  a.suffer(Part.Crippling, 150, Cause.Ram);
  a.trim(battle.wind);
  expect([a.sinking, a.masts, a.crippling, a.move]).toEqual([true, 2, 400, 2333]);
});

test("once repair magic has mended one mast, it turns to the next, and the weakest is the first to fall", () => {
  const vessel = checked({}, [DAMAGE]);
  vessel.mend(Part.Crippling, 50);
  expect(vessel.lacks(Part.Crippling)).toBe(50);
  vessel.suffer(Part.Crippling, 151, Cause.Ram);
  expect([vessel.masts, vessel.crippling]).toEqual([2, 350]);
});

test("a refit makes good every mishap", () => {
  const vessel = checked({}, [DAMAGE, SLOW]);
  vessel.refit();
  expect(vessel).toMatchObject({ halts: 0, speed: 1, hull: 500, crippling: 600 });
});
