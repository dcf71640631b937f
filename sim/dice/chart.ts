import type { Distribution } from "./distribution.ts";
import { GLIMPSE_BITS, UNSEEN_BITS } from "./odds.ts";
import { Roll } from "./roll.ts";
import type { Table } from "./table.ts";

/** One way that a column's rolls can fall. */
export interface Outcome {
  readonly chance: number;
  /** What was rolled on the column's table: nothing, one total or several. */
  readonly totals: readonly number[];
  /** A whole number from 0. */
  readonly result: number;
}

export interface Column {
  readonly table: Table<unknown> | null;
  readonly outcomes: readonly Outcome[];
}

export function columnOf<Result>(table: Table<Result>, read: (result: Result) => number): Column {
  const outcomes = table.roll.distribution.map(([total, chance]) => ({
    chance,
    totals: [total],
    result: read(table.at(total).result),
  }));
  return { table, outcomes };
}

export function certainColumn(result: number): Column {
  return { table: null, outcomes: [{ chance: 1, totals: [], result }] };
}

/**
 * Tables that are rolled on in every turn of a voyage, compiled so that a draw finds its result in one step. The totals
 * behind that result are looked up only for a listener.
 */
export class Chart {
  /** By column, the result for each glimpse or, where that leaves several open, the complement of its first run. */
  private readonly guide: Int32Array;
  /** The runs of draws that have one result, column after column: that result, and the first draw past the run. */
  private readonly results: number[] = [];
  private readonly ends: number[] = [];
  private readonly rolls: Roll[];

  constructor(readonly columns: readonly Column[]) {
    const { results, ends } = this;
    this.guide = new Int32Array(columns.length << GLIMPSE_BITS);
    this.rolls = columns.map(
      ({ outcomes }) => new Roll(outcomes.map(({ chance }, at) => [at, chance]) as Distribution),
    );
    columns.forEach(({ outcomes }, column) => {
      let run = ends.length;
      for (const [at, { result }] of outcomes.entries()) {
        if (result === outcomes[at + 1]?.result) continue;
        results.push(result | 0);
        ends.push(this.rolls[column].bounds[at]);
      }
      for (let glimpse = 0; glimpse < 1 << GLIMPSE_BITS; glimpse++) {
        while (ends[run] <= glimpse << UNSEEN_BITS) run++;
        this.guide[(column << GLIMPSE_BITS) + glimpse] = ends[run] < (glimpse + 1) << UNSEEN_BITS ? ~run : results[run];
      }
    });
  }

  /** The result, or less than 0 if that takes the whole draw. */
  glimpsed(column: number, glimpse: number): number {
    return this.guide[(column << GLIMPSE_BITS) | glimpse];
  }

  at(column: number, draw: number): number {
    const entry = this.glimpsed(column, draw >> UNSEEN_BITS);
    if (entry >= 0) return entry;
    let run = ~entry;
    while (draw >= this.ends[run]) run++;
    return this.results[run];
  }

  outcomeAt(column: number, draw: number): Outcome {
    return this.columns[column].outcomes[this.rolls[column].at(draw)];
  }
}
