import { Part } from "../combatant.ts";
import { fightFires } from "../fire.ts";
import type { Engagement } from "./engagement.ts";
import type { Vessel } from "./vessel.ts";

/** A minute of fire. One that nobody fights grows, and one in the rigging comes down with the last mast. */
export function burn(battle: Engagement, vessel: Vessel): void {
  const { fires } = vessel;
  for (let at = 0; at < vessel.burning && vessel.crippled; at++) fires[at].burns = Part.Hull;
  fightFires(battle, vessel);
  for (let at = 0; at < vessel.burning && battle.rules.unfoughtFiresGrow; at++) {
    const fire = fires[at];
    if (fire.fighters > 0 || fire.startedIn === battle.round || fire.size.next === null) continue;
    fire.size = fire.size.next;
    battle.trace?.fireSpreads(vessel, fire);
  }
}

/** One spell a round, and only when none of it can be wasted or the vessel is going down. */
export function castRepair({ rules, dice, trace }: Engagement, vessel: Vessel): void {
  const part = vessel.worstPart;
  const lacking = vessel.lacks(part);
  const worthIt = vessel.sinking ? rules.mendsSinking : lacking >= rules.repair.max;
  if (!worthIt || lacking === 0 || vessel.crew.people === 0) return;
  const restored = Math.min(lacking, dice.roll(rules.repair));
  vessel.repairSpells--;
  vessel.mend(part, restored);
  trace?.mends(vessel, part, restored);
}

/** Each full watch that a halted vessel lies to spends one halt. */
export function makeRepairs(battle: Engagement, vessel: Vessel): void {
  vessel.haltedFor += battle.minutes;
  if (vessel.haltedFor < battle.rules.watch) return;
  vessel.haltedFor = 0;
  if (--vessel.halts > 0) return;
  vessel.trim(battle.wind);
  battle.trace?.repaired(vessel);
}
