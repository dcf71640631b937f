import type { Combatant } from "../combatant.ts";
import type { Trace } from "../trace.ts";

export interface VoyageTrace<Ship extends Combatant> extends Trace {
  setsOut(): void;
  legBegins(): void;
  /** The turn's weather is known. */
  turnBegins(): void;
  /** Negative miles are a setback. */
  runs(miles: number): void;
  meets(kind: number, played: boolean): void;
  /** Each ship is about to make its check. */
  facesPeril(cause: number): void;
  fightBegins(): void;
  fightEnds(): void;
  /** Its `fate` says whether it was sunk or abandoned. */
  loses(ship: Ship, drowned: number): void;
  losesPassengers(ship: Ship, drowned: number): void;
  storesRunOut(): void;
  makesPort(): void;
  refits(ship: Ship): void;
  givesUp(cause: number): void;
  turnEnds(): void;
}
