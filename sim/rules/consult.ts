import type { Dice } from "../dice/dice.ts";
import type { Table } from "../dice/table.ts";
import type { Trace } from "./trace.ts";

/** Rolls on a table. Every table roll goes through here, so that a listener can count how often each row comes up. */
export function consult<Result>(table: Table<Result>, modifier: number, dice: Dice, trace: Trace | undefined): Result {
  const rolled = dice.roll(table.roll);
  trace?.consults(table, rolled, modifier);
  return table.at(rolled + modifier).result;
}
