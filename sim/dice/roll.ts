import type { Distribution } from "./distribution.ts";
import { parseDice } from "./expression.ts";
import { guided, guideTo, sliceOf } from "./guide.ts";
import { memo } from "./memo.ts";
import { CERTAIN, oddsOf } from "./odds.ts";

/**
 * A distribution of whole numbers, compiled so that one draw rolls it. A higher draw never gives a lower value, so a
 * small change in the odds changes few trials.
 */
export class Roll {
  readonly min: number = 0;
  readonly max: number = 0;
  private readonly guide: Int32Array;
  private readonly values: number[] = [];
  /** The first draw past each value of the distribution. */
  readonly bounds: number[] = [];

  constructor(readonly distribution: Distribution) {
    this.min = distribution[0][0] | 0;
    this.max = distribution[distribution.length - 1][0] | 0;
    let cumulative = 0;
    for (const [value, chance] of distribution) {
      cumulative += chance;
      this.values.push(value | 0);
      this.bounds.push(value === this.max ? CERTAIN : oddsOf(cumulative));
    }
    this.guide = this.guideFrom(this.min);
  }

  guideFrom(least: number): Int32Array {
    return guideTo(this.values, this.bounds, least);
  }

  /** The search is not a call of its own, since V8 forgets all that it has checked wherever a call might be made. */
  at(draw: number): number {
    const entry = this.guide[sliceOf(draw)];
    if (entry > 0) return (guided(entry, draw) + this.min) | 0;
    let at = 0 - entry;
    while (draw >= this.bounds[at]) at++;
    return this.values[at];
  }
}

/** Compiles a dice expression. */
export const rollOf: (expression: string) => Roll = memo(2000, (expression: string) => new Roll(parseDice(expression)));
