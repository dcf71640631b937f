import { type Roll, rollOf } from "./roll.ts";
import { parseSpan, type Span } from "./span.ts";

/** A table as a rulebook writes it. Its rows must leave no gap and must not overlap. */
export interface WrittenTable<Written> {
  readonly roll: string;
  readonly rows: Readonly<Record<string, Written>>;
}

export interface Row<Result> extends Span {
  /** The row's key in the rulebook. */
  readonly rolls: string;
  readonly result: Result;
}

/** A table compiled so that a total finds its row in one step. A total past either end reads the row at that end. */
export class Table<Result> {
  readonly roll: Roll;
  readonly rows: readonly Row<Result>[];
  private readonly lowest: number = 0;
  private readonly rowByTotal: Row<Result>[];
  private readonly resultByTotal: Result[];

  /** `path` is where the rulebook keeps the table. Only listeners read it. */
  constructor(
    readonly path: string,
    roll: string,
    rows: readonly (readonly [rolls: string, result: Result])[],
  ) {
    this.roll = rollOf(roll);
    this.rows = rows
      .map(([rolls, result]) => {
        const { from, to } = parseSpan(rolls);
        return { from, to, rolls, result };
      })
      .sort((a, b) => a.to - b.to);
    const edges = this.rows.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
    this.lowest = edges[0] | 0;
    this.rowByTotal = [];
    for (const row of this.rows) {
      const last = Math.min(row.to, edges[edges.length - 1]);
      while (this.lowest + this.rowByTotal.length <= last) this.rowByTotal.push(row);
    }
    this.resultByTotal = Array.from(this.rowByTotal, ({ result }) => result);
  }

  at(total: number): Row<Result> {
    return this.rowByTotal[this.placeOf(total)];
  }

  resultAt(total: number): Result {
    return this.resultByTotal[this.placeOf(total)];
  }

  private placeOf(total: number): number {
    return Math.max(0, Math.min(total - this.lowest, this.resultByTotal.length - 1));
  }
}

export function compileTable<Written, Result>(
  path: string,
  { roll, rows }: WrittenTable<Written>,
  compile: (written: Written) => Result,
): Table<Result> {
  return new Table(
    path,
    roll,
    Object.entries(rows).map(([rolls, written]) => [rolls, compile(written)]),
  );
}
