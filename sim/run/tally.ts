import type { Measure } from "../scenario/plan.ts";
import { mergeSpreads, type Spread } from "./spread.ts";

/** Trial `t` belongs to batch `t % BATCHES`. */
export const BATCHES = 32;

/**
 * One metric's totals over trials. In each trial `x` is its whole number and `w` its cases (1, unless the measure has a
 * `per`), so that its mean is x / w / scale. `xw` is the total of the products x times w, and so on.
 */
export interface Sums {
  readonly x: bigint;
  readonly w: bigint;
  readonly xx: bigint;
  readonly xw: bigint;
  readonly ww: bigint;
  /** On a variant, where `y` and `v` are the base's `x` and `w` in the same trial. */
  readonly paired?: { readonly xy: bigint; readonly xv: bigint; readonly wy: bigint; readonly wv: bigint };
  readonly batches?: readonly { readonly x: bigint; readonly w: bigint }[];
  readonly spread?: Spread;
}

/** What some trials of one cell came to. */
export interface Tally {
  readonly trials: number;
  readonly measures: readonly Measure[];
  /** One for each measure. */
  readonly sums: readonly Sums[];
}

export const NO_TRIALS: Tally = { trials: 0, measures: [], sums: [] };

/** One metric of a tally. */
export interface Reading {
  readonly trials: number;
  readonly measure: Measure;
  readonly sums: Sums;
}

export function findReading({ trials, measures, sums }: Tally, metric: string): Reading | undefined {
  const at = measures.findIndex(({ name }) => name === metric);
  return at < 0 ? undefined : { trials, measure: measures[at], sums: sums[at] };
}

/** For a metric that the cell is known to have. */
export function reading(tally: Tally, metric: string): Reading {
  const found = findReading(tally, metric);
  if (!found) throw new Error(`${metric} was not tallied`);
  return found;
}

export function readings({ trials, measures, sums }: Tally): Reading[] {
  return measures.map((measure, at) => ({ trials, measure, sums: sums[at] }));
}

/** Joins the tallies of different trials of the same cells. */
export function addTallies(first: readonly Tally[], second: readonly Tally[]): Tally[] {
  return first.map((tally, cell) => {
    const more = second[cell];
    if (tally.trials === 0) return more;
    if (more.trials === 0) return tally;
    return {
      trials: tally.trials + more.trials,
      measures: tally.measures,
      sums: tally.sums.map((sums, at) => addSums(sums, more.sums[at])),
    };
  });
}

function addSums(a: Sums, b: Sums): Sums {
  const { batches } = b;
  return {
    x: a.x + b.x,
    w: a.w + b.w,
    xx: a.xx + b.xx,
    xw: a.xw + b.xw,
    ww: a.ww + b.ww,
    paired: a.paired &&
      b.paired && {
        xy: a.paired.xy + b.paired.xy,
        xv: a.paired.xv + b.paired.xv,
        wy: a.paired.wy + b.paired.wy,
        wv: a.paired.wv + b.paired.wv,
      },
    batches: batches && a.batches?.map(({ x, w }, at) => ({ x: x + batches[at].x, w: w + batches[at].w })),
    spread: a.spread && b.spread && mergeSpreads(a.spread, b.spread),
  };
}
