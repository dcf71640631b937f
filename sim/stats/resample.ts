import { Dice, Stream } from "../dice/dice.ts";
import type { Estimate } from "../results/format.ts";
import { BATCHES, type Reading } from "../run/tally.ts";
import { RISK, tScore } from "./quantile.ts";

const RESAMPLES = 200;

/** Reads a batched metric's mean in one resample. NaN if the resample has no case of it. */
export type MeanIn = (reading: Reading) => number;

/**
 * Gives intervals to figures fitted from many cells. `fit` is called once with the true means, and then with the means
 * of batches drawn with replacement. Every cell gets the same batches, since cells share their dice trial by trial.
 */
export function resample(fit: (mean: MeanIn) => readonly number[]): Estimate[] {
  const fitted = fit(weighted(new Array(BATCHES).fill(1)));
  const dice = new Dice(0, Stream.Settings);
  const refits = Array.from({ length: RESAMPLES }, (_, draw) => {
    dice.start(draw);
    const weights = new Array<number>(BATCHES).fill(0);
    for (let batch = 0; batch < BATCHES; batch++) weights[dice.die(BATCHES) - 1]++;
    return fit(weighted(weights));
  });
  return fitted.map((mean, figure) => {
    const values = refits.map((refit) => refit[figure]).filter(Number.isFinite);
    const reach = tScore(RISK, BATCHES) * Math.sqrt((variance(values) * BATCHES) / (BATCHES - 1));
    return { mean, low: mean - reach, high: mean + reach };
  });
}

function weighted(weights: readonly number[]): MeanIn {
  return ({ sums: { batches }, measure }) => {
    if (!batches) throw new Error(`${measure.name} was not tallied in batches`);
    let total = 0;
    let cases = 0;
    for (let batch = 0; batch < BATCHES; batch++) {
      total += weights[batch] * Number(batches[batch].x);
      cases += weights[batch] * Number(batches[batch].w);
    }
    return total / (cases * measure.scale);
  };
}

function variance(values: readonly number[]): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
}
