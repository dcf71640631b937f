import type { Roll } from "../../dice/roll.ts";
import type { Attack } from "../attack.ts";
import type { Limits } from "../battle.ts";
import type { FireSize } from "../fire.ts";
import type { Blow } from "./vessel-plan.ts";

/** A vessel's `move` is in hundredths of a foot a round. */
export const FOOT = 100;

export interface Wind {
  /** Its place in the rulebook's `weather`. */
  readonly index: number;
  readonly storm: boolean;
}

/** How a fight goes under the Sailing rulebook and a set of rulings. */
export interface Rules {
  readonly limits: Limits;
  /** Minutes. */
  readonly watch: number;
  /** How many of the rounds that speeds are printed for. */
  readonly roundsAMinute: number;
  readonly farBeyond: number;
  readonly farMinutes: number;

  readonly handling: Roll;
  /** The share of its speed that the winner of a handling roll adds for each point. */
  readonly gainAPoint: number;
  /** Whether boarders keep their volley for coming alongside. */
  readonly holdsFire: boolean;
  readonly attack: Attack;
  /** A shot at the crew, and a melee attack, that both hits and kills. */
  readonly shot: Attack;
  readonly blow: Attack;
  readonly mediumRange: number;
  readonly longRange: number;
  readonly hullAc: number;
  readonly mastAc: number;
  readonly cover: number;

  readonly ram: Blow;
  /** Which crew checks are due, besides a rammer's. */
  readonly rammedCheck: boolean;
  readonly grappleCheck: boolean;
  readonly stormGrappleCheck: boolean;
  readonly newFire: FireSize;
  readonly unfoughtFiresGrow: boolean;
  readonly repair: Roll;
  readonly mendsSinking: boolean;
  readonly losesHeart: boolean;
}
