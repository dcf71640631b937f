import { Scratch } from "./scratch.ts";

/**
 * The distribution of some whole numbers, as its bins that are not empty, in order. Bins are a power of two wide and
 * start at multiples of that, so they nest: spreads merge to the same result in any order.
 */
export interface Spread {
  readonly counts: number[];
  /** The extremes within each bin, which make a percentile exact where a bin holds one value. */
  readonly least: number[];
  readonly most: number[];
}

/** Finer than the histogram in the results, for the sake of percentiles. A power of two. */
const BINS = 1024;

/** The narrowest bins of which `bins` cover the span. */
export function binWidth(least: number, most: number, bins: number): number {
  let width = 1;
  while (Math.floor(most / width) - Math.floor(least / width) >= bins) width *= 2;
  return width;
}

const forMerging = new Scratch();

export function mergeSpreads(first: Spread, second: Spread): Spread {
  forMerging.takeBack();
  const bins = new Bins(forMerging);
  bins.addAll(first);
  bins.addAll(second);
  return bins.spread();
}

/** Collects a spread. The bins form a ring, so that they move only when they have to widen. */
export class Bins {
  /** Count, least and most of each bin, side by side. */
  private readonly ring: Float64Array;
  private least = Infinity;
  private most = -Infinity;
  private width = 1;
  private perUnit = 1;

  constructor(scratch: Scratch) {
    this.ring = scratch.take(3 * BINS);
  }

  add(least: number, most: number, count: number): void {
    if (least < this.least || most > this.most) this.reach(least, most);
    const { ring } = this;
    const at = 3 * (Math.floor(least * this.perUnit) & (BINS - 1));
    const empty = ring[at] === 0;
    ring[at] += count;
    if (empty || least < ring[at + 1]) ring[at + 1] = least;
    if (empty || most > ring[at + 2]) ring[at + 2] = most;
  }

  addAll({ counts, least, most }: Spread): void {
    if (counts.length > 0) this.reach(least[0], most[counts.length - 1]);
    for (let bin = 0; bin < counts.length; bin++) this.add(least[bin], most[bin], counts[bin]);
  }

  spread(): Spread {
    const spread: Spread = { counts: [], least: [], most: [] };
    for (let bin = Math.floor(this.least / this.width); bin <= this.most / this.width; bin++) {
      const at = 3 * (bin & (BINS - 1));
      if (this.ring[at] === 0) continue;
      spread.counts.push(this.ring[at]);
      spread.least.push(this.ring[at + 1]);
      spread.most.push(this.ring[at + 2]);
    }
    return spread;
  }

  private reach(from: number, to: number): void {
    const least = Math.min(from, this.least);
    const most = Math.max(to, this.most);
    const width = binWidth(least, most, BINS);
    const held = width > this.width ? this.spread() : undefined;
    this.least = least;
    this.most = most;
    if (!held) return;
    this.width = width;
    this.perUnit = 1 / width;
    this.ring.fill(0);
    this.addAll(held);
  }
}
