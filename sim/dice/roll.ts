import type { Distribution } from "./distribution.ts";
import { parseDice } from "./expression.ts";
import { memo } from "./memo.ts";
import { CERTAIN, DRAW_BITS, oddsOf } from "./odds.ts";

const GUIDE_BITS = 8;
const GUIDE_SHIFT = DRAW_BITS - GUIDE_BITS;
const SPLIT = -(2 ** 15);

/**
 * A distribution of whole numbers, compiled so that one draw rolls it. A higher draw never gives a lower value, so a
 * small change in the odds changes few trials.
 */
export class Roll {
  readonly min: number = 0;
  readonly max: number = 0;
  /** The value for each slice of the draws, or `SPLIT` where the slice holds more than one, or one too large. */
  private readonly guide = new Int16Array(1 << GUIDE_BITS).fill(SPLIT);
  private readonly values: number[] = [];
  private readonly bounds: number[] = [];
  /** How many values it has if they are equally likely, so that a split slice needs no search. Otherwise 0. */
  private readonly faces: number = 0;

  constructor(readonly distribution: Distribution) {
    this.min = distribution[0][0] | 0;
    this.max = distribution[distribution.length - 1][0] | 0;
    this.faces = distribution.every(([, chance]) => chance === distribution[0][1]) ? distribution.length : 0;
    let cumulative = 0;
    let from = 0;
    for (const [value, chance] of distribution) {
      cumulative += chance;
      const to = value === this.max ? CERTAIN : oddsOf(cumulative);
      if (to === from) continue;
      const guided = Math.abs(value) < -SPLIT ? value : SPLIT;
      this.guide.fill(guided, (from + (1 << GUIDE_SHIFT) - 1) >> GUIDE_SHIFT, to >> GUIDE_SHIFT);
      this.values.push(value | 0);
      this.bounds.push(to);
      from = to;
    }
  }

  at(draw: number): number {
    const value = this.guide[draw >> GUIDE_SHIFT];
    return value === SPLIT ? this.search(draw) : value;
  }

  private search(draw: number): number {
    if (this.faces > 0) return this.values[(draw * this.faces * (1 / CERTAIN)) | 0];
    let low = 0;
    let high = this.bounds.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (draw < this.bounds[middle]) high = middle;
      else low = middle + 1;
    }
    return this.values[low];
  }
}

/** Compiles a dice expression. */
export const rollOf: (expression: string) => Roll = memo(2000, (expression: string) => new Roll(parseDice(expression)));
