import type { VoyageTrace } from "../../voyage/trace.ts";
import type { Ship } from "../ship.ts";
import type { SeaworthinessTrace } from "../trace.ts";

export interface PassageTrace extends VoyageTrace<Ship>, SeaworthinessTrace {
  /** Rolling `chance` or less is lost, for the voyage's `lostFor` days. */
  risksLosingWay(rolled: number, chance: number): void;
  wanders(): void;
  takesFix(): void;
  losesCastaways(drowned: number): void;
}
