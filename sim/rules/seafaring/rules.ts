import type { Binomial } from "../../dice/binomial.ts";
import type { Roll } from "../../dice/roll.ts";
import type { Table } from "../../dice/table.ts";
import type { Attack } from "../attack.ts";
import type { Limits } from "../battle.ts";
import type { FireSize } from "../fire.ts";
import type { Effects } from "./effect.ts";

/** Moves are kept in these parts of a point, so that halves and thirds stay whole. */
export const MOVE_POINT = 600;
/** Likewise shots, for bows that shoot less than once a minute. */
export const SHOT = 60;

export interface Band {
  readonly upTo: number;
  readonly minutes: number;
  readonly yards: number;
  /** Where a shrinking range stops. */
  readonly edge: number;
  /** Whether ships roll for manoeuvre and not pursuit, and can make contact. */
  readonly close: boolean;
}

export interface Weather {
  readonly sail: number;
  readonly row: number;
}

/** What winning a roll for position does for each ship's shooting. */
export interface ToHit {
  readonly winner: number;
  readonly loser: number;
}

export enum Boarding {
  Repulsed,
  Partial,
  Full,
}

export interface BoardingResult {
  readonly grapple: Boarding;
  /** The share of the party that may cross at once. */
  readonly crossing: number;
}

export interface MoraleStep {
  readonly from: number;
  readonly modifier: number;
}

export interface MoraleDice {
  readonly table: Table<Effects>;
  readonly hullLost: readonly MoraleStep[];
  readonly peopleLost: readonly MoraleStep[];
  readonly outnumbered: readonly MoraleStep[];
  readonly captain: number;
  readonly captainSlain: number;
  readonly onFire: number;
}

/** The Seafaring rulebook under a set of rulings, compiled. */
export interface Rules {
  readonly limits: Limits;
  readonly close: Band;
  readonly middle: Band;
  readonly far: Band;

  readonly double: number;
  readonly chaseEdge: number;
  readonly won: ToHit;
  readonly doubled: ToHit;
  readonly tieGain: Roll;
  readonly speedCounts: boolean;

  readonly fatiguePenalty: number;
  readonly fatigueByMinutes: boolean;
  readonly strain: Table<Effects>;
  readonly strainInterval: number;
  readonly mostEmergency: number;

  readonly attack: Attack;
  /** In parts of a shot. */
  readonly volley: number;
  readonly incendiaryAc: number;
  readonly dropsShots: boolean;
  readonly coverRolls: number;
  readonly artillery: Table<Effects>;
  readonly fireSize: Table<FireSize>;
  readonly fireByMinutes: boolean;

  readonly evasionEdge: number;
  readonly evadedOnTie: number;
  readonly evaded: number;
  readonly evadedByDouble: number;
  readonly doublingBonus: number;
  readonly evasionHitsTable: boolean;
  readonly ram: Table<Effects>;
  readonly boarding: Table<BoardingResult>;
  readonly menAPoint: number;
  readonly crossesAtOnce: boolean;
  /** A melee attack that both hits and kills. */
  readonly blow: Attack;

  readonly seaworthinessRoll: Roll;
  readonly proficiencyRoll: Roll;
  readonly seamanshipBonus: number;
  readonly drowning: Binomial;
  readonly moraleDice: MoraleDice | null;
}
