/** What can harm a ship or its people. */
export enum Cause {
  Missiles,
  Artillery,
  Ram,
  Fire,
  Melee,
  Sea,
}

export const CAUSES = Cause.Sea + 1;

/** A fleet's losses, by cause. */
export class Ledger {
  readonly hull = new Int32Array(CAUSES);
  readonly deaths = new Int32Array(CAUSES);

  clear(): void {
    for (let cause = 0; cause < CAUSES; cause++) this.hull[cause] = this.deaths[cause] = 0;
  }
}
