import type { Measure, Plan } from "../scenario/plan.ts";
import { BLOCK, Column, Product, Total } from "./column.ts";
import { Scratch } from "./scratch.ts";
import { Bins } from "./spread.ts";
import { BATCHES, type Sums, type Tally } from "./tally.ts";

/** Which metrics to tally, by name. */
export interface Keep {
  /** Only these, and without their distributions. Much lighter, for a study that tries thousands of cells. */
  readonly only?: readonly string[];
  /** These also batch by batch, for `resample`. */
  readonly batched?: readonly string[];
}

const scratch = new Scratch();

/**
 * Plays a base and its variants on the same trials, from `from` towards `to`. It stops early once `milliseconds`
 * have passed, so the tallies say how far it got.
 */
export function countTrials(
  plans: readonly Plan[],
  keep: Keep,
  from: number,
  to: number,
  milliseconds: number,
): Tally[] {
  const deadline = performance.now() + milliseconds;
  scratch.takeBack();
  const base = new Counter(plans[0], keep);
  const counters = [base, ...Array.from(plans.slice(1), (plan) => new Counter(plan, keep, base))];
  let trial = from;
  do {
    // Blocks start small, since one trial of a great fleet takes as long as thousands of duels.
    const rows = Math.min(BLOCK, trial - from + 1, to - trial);
    for (const counter of counters) counter.count(trial, rows);
    trial += rows;
  } while (trial < to && performance.now() < deadline);
  return counters.map((counter) => counter.tally(trial - from));
}

/** Where one measure's totals gather. With no `cases`, every trial is one case. */
interface Account {
  readonly measure: Measure;
  readonly values: Column;
  readonly cases?: Column;
  readonly xw: Amount;
  readonly paired?: Readonly<Record<keyof NonNullable<Sums["paired"]>, Amount>>;
  readonly bins?: Bins;
  readonly batches?: readonly { readonly x: Total; readonly w: Total }[];
}

interface Amount {
  readonly value: bigint;
}

/** Plays one cell and keeps its totals. A variant's counter reads its base's latest block. */
class Counter {
  private readonly block: Float64Array;
  private readonly trials = new Total();
  private readonly columns: Column[] = [];
  private readonly products: Product[] = [];
  private readonly accounts: Account[];

  constructor(
    private readonly plan: Plan,
    keep: Keep,
    base?: Counter,
  ) {
    this.block = scratch.take(BLOCK * plan.outcome.length);
    const kept = plan.measures.filter(({ name }) => keep.only?.includes(name) ?? true);
    this.accounts = Array.from(kept, (measure) => this.open(measure, keep, base));
  }

  count(first: number, rows: number): void {
    const { plan, block } = this;
    const { outcome } = plan;
    const width = outcome.length;
    // V8 would look up a typed array's method anew for each trial.
    const put = block.set.bind(block);
    for (let row = 0; row < rows; row++) {
      plan.play(first + row);
      put(outcome, row * width);
    }
    this.trials.add(rows);
    for (const column of this.columns) column.count(rows);
    for (const product of this.products) product.count(rows);
    for (const { values, cases, bins, batches } of this.accounts) {
      if (bins) countSpread(bins, values, cases, rows);
      for (let row = 0; batches && row < rows; row++) {
        const batch = batches[(first + row) % BATCHES];
        batch.x.add(values.at(row));
        batch.w.add(cases ? cases.at(row) : 1);
      }
    }
  }

  tally(trials: number): Tally {
    const sums = this.accounts.map(({ values, cases, xw, paired, bins, batches }) => ({
      x: values.sum.value,
      w: (cases?.sum ?? this.trials).value,
      xx: values.squares.value,
      xw: xw.value,
      ww: (cases?.squares ?? this.trials).value,
      paired: paired && { xy: paired.xy.value, xv: paired.xv.value, wy: paired.wy.value, wv: paired.wv.value },
      batches: batches?.map(({ x, w }) => ({ x: x.value, w: w.value })),
      spread: bins?.spread(),
    }));
    return { trials, measures: this.accounts.map(({ measure }) => measure), sums };
  }

  private open(measure: Measure, keep: Keep, base?: Counter): Account {
    const values = this.column(measure.slot);
    const cases = measure.per === undefined ? undefined : this.column(measure.per);
    const twin = base?.accounts.find((account) => account.measure.name === measure.name);
    return {
      measure,
      values,
      cases,
      xw: this.product(values, cases),
      paired: twin && {
        xy: this.product(values, twin.values),
        xv: this.product(values, twin.cases),
        wy: this.product(cases, twin.values),
        wv: this.product(cases, twin.cases),
      },
      bins: measure.spread && !keep.only ? new Bins(scratch) : undefined,
      batches: keep.batched?.includes(measure.name)
        ? Array.from({ length: BATCHES }, () => ({ x: new Total(), w: new Total() }))
        : undefined,
    };
  }

  private column(slot: number): Column {
    const known = this.columns.find((column) => column.slot === slot);
    if (known) return known;
    const column = new Column(this.block, slot, this.plan.outcome.length);
    this.columns.push(column);
    return column;
  }

  /** A missing column is 1 in every trial. */
  private product(first?: Column, second?: Column): Amount {
    if (!first || !second) return (first ?? second)?.sum ?? this.trials;
    const product = new Product(first, second);
    this.products.push(product);
    return product;
  }
}

function countSpread(bins: Bins, values: Column, cases: Column | undefined, rows: number): void {
  if (!cases && values.size === 0) {
    bins.add(0, 0, rows);
    return;
  }
  for (let row = 0; row < rows; row++) {
    // Adding 0 turns -0 into 0.
    const value = values.at(row) + 0;
    if (!cases || cases.at(row) > 0) bins.add(value, value, 1);
  }
}
