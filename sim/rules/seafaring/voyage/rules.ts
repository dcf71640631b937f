import type { Binomial } from "../../../dice/binomial.ts";
import type { Roll } from "../../../dice/roll.ts";
import type { Sea, VoyageRules } from "../../voyage/route.ts";

/** Which ships must check their seaworthiness. */
export enum Peril {
  None,
  Rowing,
  /** All of them, and an adverse wind drives them back. */
  Storm,
}

/** A kind of weather, for a whole day. */
export interface Sky {
  /** The miles that a point of Move makes under sail, in a fair wind and in an adverse one, and under oars. */
  readonly sail: number;
  readonly adverseSail: number;
  readonly row: number;
  readonly peril: Peril;
  readonly modifier: number;
}

/**
 * Its `winds` have a column for each weather of the day before and one for the first day.
 * They give twice today's weather, plus 1 if the wind is adverse.
 */
export interface Ocean extends Sea {
  /** Only listeners read it. */
  readonly season: string;
  readonly minutesBetweenChecks: number;
  /** The chance in 100 of getting lost. */
  readonly lost: number;
}

export interface PassageRules extends VoyageRules {
  readonly skies: readonly Sky[];
  readonly checksDaily: boolean;
  readonly anchorage: number;
  /** The share of an adverse storm's run by which the convoy is set back. */
  readonly setback: number;
  readonly lostRoll: Roll;
  readonly navigator: number;
  /** Null if a lost convoy never finds its way. */
  readonly daysLost: Roll | null;
  /** The days that a fix with an astrolabe takes. */
  readonly fix: number;
  readonly seaLegs: number;
  readonly landLegs: number;
  /** The minutes in which tired rowers recover, at rest and while they row. */
  readonly rest: number;
  readonly easyRowing: number;
  /** With no land and no other ship near. */
  readonly drowningAlone: Binomial;
}
