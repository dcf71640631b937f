import type { Table } from "../dice/table.ts";
import type { Combatant } from "./combatant.ts";
import type { Fire, FireSize } from "./fire.ts";

/** Listens to a trial. It is told totals, and never draws a number of its own. */
export interface Trace {
  consults(table: Table<unknown>, rolled: number, modifier: number): void;
}

export interface BattleTrace<Ship extends Combatant> extends Trace {
  battleBegins(): void;
  roundBegins(): void;
  manoeuvred(): void;
  triesContact(ship: Ship, target: Ship, rolled: number, against: number, mutual: boolean): void;
  castsOff(ship: Ship, held: Ship): void;
  strugglesFree(held: Ship, chance: number, free: boolean): void;
  melee(
    ship: Ship,
    held: Ship,
    boarders: number,
    defenders: number,
    boardersSlain: number,
    defendersSlain: number,
  ): void;
  /** `size` is the fire's size before it grew. */
  fireBurns(ship: Ship, fire: Fire, size: FireSize, damage: number): void;
  fireFought(ship: Ship, fire: Fire, doused: boolean): void;
  beaten(ship: Ship): void;
  /** Its `fate` says how it left. */
  leaves(ship: Ship, drowned: number): void;
  roundEnds(): void;
  /** The winner is known. What follows changes only the losses. */
  decided(): void;
  battleEnds(): void;
}
