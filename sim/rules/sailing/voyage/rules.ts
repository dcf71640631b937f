import type { Roll } from "../../../dice/roll.ts";
import type { Table } from "../../../dice/table.ts";
import type { Sea, VoyageRules } from "../../voyage/route.ts";
import type { Wind } from "../rules.ts";

export interface Waters extends Sea {
  /** The wind that holds throughout, or null if it is rolled. */
  readonly named: Wind | null;
}

export interface CruiseRules extends VoyageRules {
  /** The column for the first watch, and for the watch after each wind. */
  readonly firstWind: Table<Wind>;
  readonly windAfter: readonly Table<Wind>[];
  readonly checksEachWatch: boolean;
  readonly navigationRoll: Roll;
  readonly navigatesEvery: number;
}
