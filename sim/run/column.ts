/** Trials are played this many at a time, and then added up slot by slot. 128 values within 2^45 have an exact sum. */
export const BLOCK = 128;

const EXACT = 2 ** 53;
const LOW_BITS = 22n;
const LOW = 2 ** Number(LOW_BITS);

/** An exact total of whole numbers. It is kept in a double, and moved to a BigInt only before it could round. */
export class Total {
  private small = 0;
  private large = 0n;

  add(value: number): void {
    const sum = this.small + value;
    if (Math.abs(sum) < EXACT) {
      this.small = sum;
    } else {
      this.large += BigInt(this.small);
      this.small = value;
    }
  }

  get value(): bigint {
    return this.large + BigInt(this.small);
  }
}

/** One slot's values in a block of outcomes that lie end to end, `stride` apart. */
export class Column {
  readonly sum = new Total();
  readonly squares = new Product(this, this);
  /** The latest block's sum of squares, which is exact if it is under 2^53. */
  size = 0;

  constructor(
    readonly block: Float64Array,
    readonly slot: number,
    readonly stride: number,
  ) {}

  at(row: number): number {
    return this.block[row * this.stride + this.slot];
  }

  count(rows: number): void {
    const { block, stride } = this;
    let sum = 0;
    let size = 0;
    for (let at = this.slot, end = rows * stride; at < end; at += stride) {
      const value = block[at];
      sum += value;
      size += value * value;
    }
    this.size = size;
    this.sum.add(sum);
    if (size < EXACT) this.squares.whole.add(size);
    else this.squares.count(rows);
  }
}

/** The exact total of two columns' products. */
export class Product {
  readonly whole = new Total();
  private readonly middle = new Total();
  private readonly high = new Total();

  constructor(
    private readonly first: Column,
    private readonly second: Column,
  ) {}

  /** Both columns must have counted this block. */
  count(rows: number): void {
    const { first, second } = this;
    if (first.size === 0 || second.size === 0) return;
    // No partial sum of products can pass the larger sum of squares.
    if (first.size >= EXACT || second.size >= EXACT) {
      this.countInHalves(rows);
      return;
    }
    let sum = 0;
    for (let row = 0; row < rows; row++) sum += first.at(row) * second.at(row);
    this.whole.add(sum);
  }

  get value(): bigint {
    return (((this.high.value << LOW_BITS) + this.middle.value) << LOW_BITS) + this.whole.value;
  }

  /** Long multiplication, with digits small enough that a block's sums stay exact. */
  private countInHalves(rows: number): void {
    let high = 0;
    let middle = 0;
    let low = 0;
    for (let row = 0; row < rows; row++) {
      const aHigh = Math.trunc(this.first.at(row) / LOW);
      const bHigh = Math.trunc(this.second.at(row) / LOW);
      const aLow = this.first.at(row) - aHigh * LOW;
      const bLow = this.second.at(row) - bHigh * LOW;
      high += aHigh * bHigh;
      middle += aHigh * bLow + aLow * bHigh;
      low += aLow * bLow;
    }
    this.high.add(high);
    this.middle.add(middle);
    this.whole.add(low);
  }
}
