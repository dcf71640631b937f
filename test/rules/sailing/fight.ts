import { compileSailing } from "../../../sim/scenario/sailing/compile.ts";
import { ScriptedDice } from "../../support/scripted-dice.ts";
import { setupOf } from "../../support/setup-of.ts";

/** A Sailing scenario with one entry in each of the fleets `a` and `b`: caravels that hold, unless told otherwise. */
export function scenarioOf(a, b, { range = 1500, ...rest } = {}) {
  const fleet = ({ tactic = "hold", target, ...ship }) => ({
    tactic,
    target,
    ships: { vessel: { type: "caravel", ...ship } },
  });
  return { rulebook: "sailing", fleets: { a: fleet(a), b: fleet(b) }, engagement: { range }, ...rest };
}

/** A duel that has begun, on scripted dice. `round` plays one round on exactly these rolls. */
export function duel(a, b, rest = {}) {
  const plan = compileSailing(setupOf(scenarioOf(a, b, rest)));
  const dice = new ScriptedDice();
  const battle = Object.assign(plan.battle, { dice });
  battle.begin(plan.prepare(0));
  function round(...script) {
    dice.willRoll(...script);
    return battle.playRound();
  }
  return { battle, dice, round, a: battle.ships[0], b: battle.ships[1] };
}
