import type { Chart } from "../../dice/chart.ts";
import type { Odds } from "../../dice/odds.ts";
import type { Table } from "../../dice/table.ts";
import type { Combatant, CombatantPlan } from "../combatant.ts";
import type { Side } from "../side.ts";

// Kinds of weather and of encounter are known by their places in the rulebook. Time is counted in turns, which are
// days under one rulebook and watches under another.

/** What one ship carries. */
export interface Lading {
  /** Tons for sale. */
  readonly cargo: number;
  /** The days that its stores last. */
  readonly stores: number;
  readonly holdPassengers: number;
  readonly cabinPassengers: number;
}

export type Voyager = Combatant<CombatantPlan & { readonly lading: Lading }>;

/** A turn's rolls for encounters. */
export interface Lookout {
  readonly table: Table<number>;
  /** Each of its first `draws` columns is rolled on, and gives a place in `meetings`. */
  readonly chart: Chart;
  readonly draws: number;
  /** Lists of the kinds met: each kind alone at its own place, then none, and then the longer lists. */
  readonly meetings: readonly (readonly number[])[];
}

/** Some waters in some season. */
export interface Sea {
  /** The name of its waters. Only listeners read it. */
  readonly waters: string;
  readonly nearLand: boolean;
  /** The kinds of weather that can come. */
  readonly possible: readonly number[];
  /** What the weather is rolled on. */
  readonly winds: Chart;
  readonly lookout: Lookout;
}

export interface Leg<Waters extends Sea = Sea> {
  /** Infinite on a voyage of so many days. */
  readonly miles: number;
  readonly sea: Waters;
  /** The convoy lies at anchor in this weather or worse. */
  readonly sheltersFrom: number;
  /** Whether it ends in a port, as the last leg does, and how many days the convoy stays. */
  readonly port: boolean;
  readonly stay: number;
  /** Gives the battle these waters and this weather. */
  setScene(weather: number): void;
}

export interface Foe<Ship extends Combatant> {
  /** Puts fresh ships on this side. Returns the range at which they are met. */
  launch(side: Side<Ship>): number;
}

/** How a kind of encounter is played: as a fight, or with no foe as a check. */
export interface Play<Ship extends Combatant> {
  readonly foe: Foe<Ship> | null;
  readonly odds: Odds;
  readonly times: number;
}

export interface Route<Ship extends Combatant, Waters extends Sea> {
  readonly legs: readonly Leg<Waters>[];
  /** Whether the voyage is done when `turns` have passed. Otherwise it is overdue by then. */
  readonly timed: boolean;
  readonly turns: number;
  readonly aimless: boolean;
  /** By kind of encounter. Null for what is only counted. */
  readonly plays: readonly (Play<Ship> | null)[];
  readonly playsAny: boolean;
}

/** What both rulebooks say about voyages. */
export interface VoyageRules {
  readonly turnsADay: number;
  readonly weathers: number;
  readonly encounters: number;
  /** The days in port that mend a ship. */
  readonly refitDays: number;
  readonly needsStores: boolean;
  readonly turnsBack: boolean;
}
