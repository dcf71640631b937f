import type { VoyageTrace } from "../../voyage/trace.ts";
import type { CrewCheckTrace } from "../crew-check.ts";
import type { Vessel } from "../vessel.ts";

export interface CruiseTrace extends VoyageTrace<Vessel>, CrewCheckTrace {
  navigates(rolled: number, skill: number): void;
  repairs(): void;
}
