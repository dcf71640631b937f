import { Cause } from "../ledger.ts";
import { rollFor } from "./apply.ts";
import type { Engagement } from "./engagement.ts";
import type { MoraleDice, MoraleStep } from "./rules.ts";
import type { Ship } from "./ship.ts";

/** The modifier of the highest step that `part` out of `whole` has reached. */
function stepReached(steps: readonly MoraleStep[], part: number, whole: number): number {
  let modifier = 0;
  for (let at = 0; at < steps.length; at++) if (part / whole >= steps[at].from) modifier = steps[at].modifier;
  return modifier;
}

function rollMorale(battle: Engagement, ship: Ship, dice: MoraleDice): void {
  const { plan, crew } = ship;
  const leader = crew.officers > 0 ? dice.captain : plan.muster.officers > 0 ? dice.captainSlain : 0;
  const morale =
    plan.morale +
    leader +
    stepReached(dice.hullLost, plan.hull - ship.hull, plan.hull) +
    stepReached(dice.peopleLost, plan.people - crew.people, plan.people) +
    stepReached(dice.outnumbered, ship.adversary.crew.people, crew.people) +
    (ship.burning > 0 ? dice.onFire : 0);
  battle.trace?.testsMorale(ship);
  rollFor(battle, ship, ship, Cause.Sea, dice.table, 0 - morale);
}

function doomed(ship: Ship): boolean {
  return ship.sinking || ship.crew.people === 0;
}

/** Under the dice ruling, each crew that has suffered this round rolls, unless it or its adversary is done for. */
export function testMorale(battle: Engagement, dice: MoraleDice): void {
  for (let at = 0; at < battle.count; at++) {
    const ship = battle.ships[at];
    if (ship.hurt && !doomed(ship) && !doomed(ship.adversary)) rollMorale(battle, ship, dice);
  }
}
