import type { Difference, Estimate } from "../results/format.ts";
import type { Reading } from "../run/tally.ts";
import { meanOf, samplesOf, varianceOf } from "./interval.ts";
import { RISK, tScore, zScore } from "./quantile.ts";

/** The share of a study's risk of any false verdict that goes to its headline metric. The other metrics share the rest. */
const HEADLINE_SHARE = 0.8;

/** The risk that each verdict may take, so that a study with these many comparisons errs anywhere at most 5% of the time. */
export function verdictRisks(headlines: number, others: number): { headline: number; other: number } {
  const share = others === 0 ? 1 : headlines === 0 ? 0 : HEADLINE_SHARE;
  return { headline: (RISK * share) / Math.max(1, headlines), other: (RISK * (1 - share)) / Math.max(1, others) };
}

/** A variant less the base that it was played with. The verdict is wrong with chance `risk` at most. */
export function pairedDifference(variant: Reading, base: Reading, risk: number): Difference | undefined {
  const after = meanOf(variant);
  const before = meanOf(base);
  if (after === null || before === null) return undefined;
  const variance = Math.max(0, varianceOf(variant) + varianceOf(base) - 2 * covariance(variant, base));
  const samples = Math.min(samplesOf(variant.sums), samplesOf(base.sums));
  const mean = after - before;
  const isRate = variant.measure.kind === "rate";
  if (!isRate && samples <= 1 && mean !== 0) return undefined;

  function within(chance: number): Estimate {
    if (!isRate) {
      const reach = tScore(chance, samples) * Math.sqrt((variance * samples) / Math.max(1, samples - 1));
      return { mean, low: mean - reach, high: mean + reach };
    }
    const reach = Math.hypot(zScore(chance) * Math.sqrt(variance), unseenPairs(chance) / samples);
    return { mean, low: Math.max(-1, mean - reach), high: Math.min(1, mean + reach) };
  }

  return judged(within(RISK), within(risk));
}

/** How many differing pairs could be expected when none is seen: 3.7 for a 95% interval. */
function unseenPairs(risk: number): number {
  return Math.ceil(10 * Math.log(2 / risk)) / 10;
}

function covariance(variant: Reading, base: Reading): number {
  const { x, w, paired } = variant.sums;
  const { x: y, w: v } = base.sums;
  if (!paired) return 0;
  const { xy, xv, wy, wv } = paired;
  const scale = variant.measure.scale * base.measure.scale;
  return Number(xy * w * v - xv * w * y - wy * x * v + wv * x * y) / (Number(w * w * v * v) * scale);
}

/** One estimate less another from different dice, by Newcombe's method, which suits lopsided intervals. */
export function independentDifference(after: Estimate, before: Estimate, risk: number): Difference {
  const mean = after.mean - before.mean;
  const down = Math.hypot(after.mean - after.low, before.high - before.mean);
  const up = Math.hypot(after.high - after.mean, before.mean - before.low);
  const stretch = zScore(risk) / zScore(RISK);
  return judged(
    { mean, low: mean - down, high: mean + up },
    { mean, low: mean - down * stretch, high: mean + up * stretch },
  );
}

function judged(shown: Estimate, { low, high }: Estimate): Difference {
  const verdict = low > 0 ? "higher" : high < 0 ? "lower" : "no detectable difference";
  return { ...shown, verdict, within: Math.max(Math.abs(low), Math.abs(high)) };
}
