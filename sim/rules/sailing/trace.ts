import type { Part } from "../combatant.ts";
import type { Fire } from "../fire.ts";
import type { BattleTrace } from "../trace.ts";
import type { CrewCheckTrace } from "./crew-check.ts";
import type { Vessel } from "./vessel.ts";
import type { Aim, Blow, Weapon } from "./vessel-plan.ts";

/** Why a crew check is due in a fight. */
export enum Risk {
  Storm,
  Sail,
  Grapple,
  Ram,
}

export interface EngagementTrace extends BattleTrace<Vessel>, CrewCheckTrace {
  risks(vessel: Vessel, risk: Risk): void;
  /** Each vessel's roll is its `rolled`. `gainer` is null if the range stays as it was. */
  contests(vessel: Vessel, target: Vessel, gainer: Vessel | null, yards: number): void;
  /** At the crew, `hits` are only those that kill. */
  attacks(vessel: Vessel, target: Vessel, weapon: Weapon, aim: Aim, rolls: number, needed: number, hits: number): void;
  /** `rolled` is what the blows came to before the vessel's sturdiness. */
  damaged(vessel: Vessel, part: Part, blow: Blow, rolled: number, damage: number): void;
  shotDown(vessel: Vessel): void;
  rams(vessel: Vessel, target: Vessel): void;
  grapples(vessel: Vessel, target: Vessel): void;
  fireSpreads(vessel: Vessel, fire: Fire): void;
  mends(vessel: Vessel, part: Part, restored: number): void;
  repaired(vessel: Vessel): void;
  repulsed(vessel: Vessel): void;
}
