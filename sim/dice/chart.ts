import type { Distribution } from "./distribution.ts";
import { DRAW_BITS } from "./odds.ts";
import { Roll } from "./roll.ts";
import type { Table } from "./table.ts";

const GUIDE_BITS = 10;
const GUIDE_SHIFT = DRAW_BITS - GUIDE_BITS;
const SPLIT = 255;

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
  /** By column, the result for each slice of the draws, or `SPLIT` where the slice holds more than one. */
  private readonly guide: Uint8Array;
  private readonly rolls: Roll[];

  constructor(readonly columns: readonly Column[]) {
    this.guide = new Uint8Array(columns.length << GUIDE_BITS);
    this.rolls = columns.map(
      ({ outcomes }) => new Roll(outcomes.map(({ chance }, at) => [at, chance]) as Distribution),
    );
    columns.forEach(({ outcomes }, column) => {
      const roll = this.rolls[column];
      for (let slice = 0; slice < 1 << GUIDE_BITS; slice++) {
        const last = roll.at(((slice + 1) << GUIDE_SHIFT) - 1);
        const { result } = outcomes[last];
        let at = roll.at(slice << GUIDE_SHIFT);
        while (at < last && outcomes[at].result === result) at++;
        this.guide[(column << GUIDE_BITS) + slice] = at < last ? SPLIT : Math.min(result, SPLIT);
      }
    });
  }

  at(column: number, draw: number): number {
    const result = this.guide[(column << GUIDE_BITS) | (draw >> GUIDE_SHIFT)];
    return result === SPLIT ? this.outcomeAt(column, draw).result | 0 : result;
  }

  outcomeAt(column: number, draw: number): Outcome {
    return this.columns[column].outcomes[this.rolls[column].at(draw)];
  }
}
