import type { Estimate } from "../results/format.ts";
import type { Reading, Sums } from "../run/tally.ts";
import { RISK, tScore, zScore } from "./quantile.ts";

/** Every other amount is a count, which is never negative. */
const SIGNED = ["profit"];

/** Null for a mean among some trials, if there were none. */
export function meanOf({ sums, measure }: Reading): number | null {
  return sums.w === 0n ? null : Number(sums.x) / (Number(sums.w) * measure.scale);
}

/** The variance of the mean, by the delta method. The trial is the unit, so a fleet's ships need not be independent. */
export function varianceOf({ sums: { x, w, xx, xw, ww }, measure: { scale } }: Reading): number {
  return Number(xx * w * w - 2n * xw * w * x + ww * x * x) / (Number(w * w * w * w) * (scale * scale));
}

/** How many trials the mean rests on, allowing for any that hold more of its cases than others. */
export function samplesOf({ w, ww }: Sums): number {
  return Number(w * w) / Number(ww);
}

/** The mean and its interval. Null with no cases, and for an amount that has only one. */
export function estimate(reading: Reading, risk = RISK): Estimate | null {
  const mean = meanOf(reading);
  if (mean === null) return null;
  const samples = samplesOf(reading.sums);
  const variance = varianceOf(reading);
  if (reading.measure.kind === "rate") return wilson(mean, effectiveSamples(mean, variance, samples, risk), risk);
  if (samples <= 1) return null;
  const t = tScore(risk, samples);
  const reach = t * Math.sqrt((variance * samples) / (samples - 1));
  if (SIGNED.includes(reading.measure.family)) return { mean, low: mean - reach, high: mean + reach };
  // Wilson's idea, for a count: its variance is taken to grow with its mean, so a rare one's interval leans upwards.
  const lean = mean === 0 ? (t * t) / (2 * samples) : (reach * reach) / (2 * mean);
  const wide = Math.hypot(reach, lean);
  return { mean, low: Math.max(0, mean + lean - wide), high: mean + lean + wide };
}

/**
 * How many yes-or-no trials would be as precise. Trials that hardly vary (all draws, say) do not prove that none
 * can, so the variance is never taken as less than what a few unseen extreme trials would give.
 */
function effectiveSamples(rate: number, variance: number, samples: number, risk: number): number {
  const unseen = ((zScore(risk) * Math.max(rate, 1 - rate)) / samples) ** 2;
  return Math.max(samples, (rate * (1 - rate)) / Math.max(variance, unseen));
}

function wilson(mean: number, samples: number, risk: number): Estimate {
  const pull = zScore(risk) ** 2 / samples;
  const centre = (mean + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (mean * (1 - mean) + pull / 4)) / (1 + pull);
  return { mean, low: mean === 0 ? 0 : centre - reach, high: mean === 1 ? 1 : centre + reach };
}

/**
 * A count may come in rare lumps, as deaths do when a ship sinks, and a run that saw none can't know their size. This
 * gives its interval the lean of another run's, which had `trialsRatio` times as many trials.
 */
export function leaningLike(own: Estimate, other: Estimate, trialsRatio: number): Estimate {
  const leanOf = ({ mean, low, high }: Estimate): number => low + high - 2 * mean;
  return { ...own, high: own.high + Math.max(0, leanOf(other) * trialsRatio - leanOf(own)) };
}

/** The farther of the interval's two ends from its mean. */
export function margin({ mean, low, high }: Estimate): number {
  return Math.max(mean - low, high - mean);
}
