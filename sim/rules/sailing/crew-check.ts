import type { Dice } from "../../dice/dice.ts";
import { consult } from "../consult.ts";
import type { Trace } from "../trace.ts";
import type { Vessel } from "./vessel.ts";

/** What a crew check does to a vessel. */
export interface Mishap {
  /** Watches spent on repairs. */
  readonly halts: number;
  /** The share of its speed that it has afterwards. */
  readonly speed: number;
  /** The share that the hull and each mast lose, of their full points or of those remaining. */
  readonly damage: number;
  readonly ofRemaining: boolean;
  readonly destroys: boolean;
  readonly harmless: boolean;
}

export interface CrewCheckTrace extends Trace {
  /** Called after the roll, once the vessel has suffered. */
  checksCrew(vessel: Vessel, mishap: Mishap): void;
}

/** It may leave the vessel `sinking`, which the caller must see to. */
export function crewCheck(vessel: Vessel, dice: Dice, trace: CrewCheckTrace | undefined): Mishap {
  const mishap = consult(vessel.band.check, 0, dice, trace);
  vessel.endure(mishap);
  trace?.checksCrew(vessel, mishap);
  return mishap;
}

/** Everyone aboard a lost vessel swims for it, the troops in their armour. Returns how many drown. */
export function swim({ crew, plan }: Vessel, dice: Dice): number {
  return dice.successes(crew.troops, plan.troopsDrowning) + dice.successes(crew.people - crew.troops, plan.drowning);
}
