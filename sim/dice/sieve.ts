import { type Binomial, binomialOf } from "./binomial.ts";
import { chanceThat, weighted } from "./distribution.ts";
import { Roll } from "./roll.ts";
import type { Row, Table } from "./table.ts";

/** A table with its idle row sifted out, so that one draw says how many of a batch of rolls do anything. */
export class Sieve<Result> {
  readonly idle: Row<Result> | undefined;
  /** The chance that a roll is not idle, and the table's roll given that it is not. */
  readonly tells: Binomial;
  readonly roll: Roll;

  constructor(
    readonly table: Table<Result>,
    isIdle: (result: Result) => boolean,
  ) {
    const { distribution } = table.roll;
    this.idle = table.rows.find((row) => isIdle(row.result));
    const telling = distribution.filter(([total]) => table.at(total) !== this.idle);
    this.tells = binomialOf(1 - chanceThat(distribution, (total) => table.at(total) === this.idle));
    this.roll = telling.length > 0 ? new Roll(weighted(telling)) : table.roll;
  }
}
