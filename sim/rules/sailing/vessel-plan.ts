import type { Binomial } from "../../dice/binomial.ts";
import type { Roll } from "../../dice/roll.ts";
import type { Table } from "../../dice/table.ts";
import type { CombatantPlan } from "../combatant.ts";
import type { Lading } from "../voyage/route.ts";
import type { Mishap } from "./crew-check.ts";

/** Rates of shooting are counted in parts of a shot, so that halves, thirds and quarters add up exactly. */
export const SHOT = 720;

/** A band of sailing skill. */
export interface Band {
  readonly check: Table<Mishap>;
  readonly handling: number;
}

export enum Aim {
  Hull,
  Mast,
  Crew,
}

/** What a hit does to a vessel: `less` comes off the roll, and `share` of the rest counts. */
export interface Blow {
  readonly roll: Roll;
  readonly less: number;
  readonly share: number;
  readonly ignites: Binomial | null;
}

/** A vessel's weapons of one kind, with their aim. Ranges are yards. */
export interface Weapon {
  /** Its place in the vessel's `loading`. */
  readonly index: number;
  readonly count: number;
  /** People to work each. */
  readonly crew: number;
  /** Parts of a shot a minute. */
  readonly rate: number;
  readonly least: number;
  readonly short: number;
  readonly medium: number;
  readonly long: number;
  readonly aim: Aim;
  readonly thac0: number;
  /** Attack rolls for one shot at the crew. */
  readonly shots: number;
  readonly blow: Blow;
}

/** One vessel of a scenario, compiled. Its `crippling` is the points of all its masts. */
export interface VesselPlan extends CombatantPlan {
  readonly mast: number;
  readonly masts: number;
  readonly minimum: number;
  readonly leastOfficers: number;
  readonly band: Band;
  /** The band that it counts as with too few hands or officers. */
  readonly shortBand: Band;
  readonly drowning: Binomial;
  readonly troopsDrowning: Binomial;

  readonly lading: Lading;
  readonly navigation: number;
  /** Miles a watch, by the wind's `index`. */
  readonly miles: Float64Array;
  /** Feet a round, by the wind's `index`. */
  readonly feet: Float64Array;
  /** What too few hands at the sails, and crowding on sail, multiply that by. */
  readonly underSkeleton: number;
  readonly emergency: number;
  readonly ac: number;
  readonly thac0: number;
  readonly bow: Weapon;
  readonly engines: readonly Weapon[];
  readonly axe: Weapon;
  /** The longest range of its bows and engines, or -1 with none. */
  readonly reach: number;
  readonly repairSpells: number;
}
