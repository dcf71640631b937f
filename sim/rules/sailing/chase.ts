import { toward } from "../steering.ts";
import type { Engagement } from "./engagement.ts";
import type { Vessel } from "./vessel.ts";

export function handlingRoll({ dice, rules }: Engagement, vessel: Vessel): number {
  return dice.roll(rules.handling) + vessel.band.handling;
}

/** A vessel rolls once a round, against all comers. */
function rollOnce(battle: Engagement, vessel: Vessel): void {
  if (vessel.rolledIn === battle.round) return;
  vessel.rolledIn = battle.round;
  vessel.rolled = handlingRoll(battle, vessel);
}

function speedAgainst({ rules }: Engagement, vessel: Vessel, rival: Vessel): number {
  return (vessel.move * (1 + rules.gainAPoint * Math.max(0, vessel.rolled - rival.rolled)) + 0.5) | 0;
}

/** The better handled vessel gets more from the wind, and then the faster takes the range its way by the difference. */
export function chase(battle: Engagement, vessel: Vessel, target: Vessel, range: number): number {
  if (battle.rules.gainAPoint > 0) {
    rollOnce(battle, vessel);
    rollOnce(battle, target);
  }
  const lead = speedAgainst(battle, vessel, target) - speedAgainst(battle, target, vessel);
  const gainer = lead > 0 ? vessel : target;
  const yards = battle.yardsAt(Math.abs(lead));
  battle.trace?.contests(vessel, target, yards > 0 ? gainer : null, yards);
  return toward(range, gainer.wantedRange, yards);
}
