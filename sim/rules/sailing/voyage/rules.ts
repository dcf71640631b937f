import type { VoyageRules } from "../../voyage/route.ts";

export interface CruiseRules extends VoyageRules {
  /** For each wind, 1 if it is a storm. */
  readonly storms: Uint8Array;
  readonly checksEachWatch: boolean;
  readonly navigationDie: number;
  readonly navigatesEvery: number;
}
