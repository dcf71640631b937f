import type { Chart } from "../dice/chart.ts";
import type { Dice } from "../dice/dice.ts";
import type { Table } from "../dice/table.ts";
import type { Trace } from "./trace.ts";

/** Rolls on a table. Every table roll goes through here, so that a listener can count how often each row comes up. */
export function consult<Result>(table: Table<Result>, modifier: number, dice: Dice, trace: Trace | undefined): Result {
  const rolled = dice.roll(table.roll);
  trace?.consults(table, rolled, modifier);
  return table.resultAt(rolled + modifier);
}

/** Rolls on one column of a chart. A listener hears of each total, just as if its table had been consulted. */
export function glance(chart: Chart, column: number, dice: Dice, trace: Trace | undefined): number {
  const glimpse = dice.glimpse();
  const result = chart.glimpsed(column, glimpse);
  if (result >= 0 && trace === undefined) return result;
  const draw = result < 0 ? dice.complete(glimpse) : dice.imagine(glimpse);
  if (trace !== undefined) report(chart, column, draw, trace);
  return chart.at(column, draw);
}

function report(chart: Chart, column: number, draw: number, trace: Trace): void {
  const { table } = chart.columns[column];
  if (table !== null) for (const total of chart.outcomeAt(column, draw).totals) trace.consults(table, total, 0);
}
