import type { SobolIndex } from "../results/format.ts";
import { RISK, tScore } from "./quantile.ts";

// Sobol's indices by the symmetric estimators of Azzini, Mara and Rosati. Every square in them is replaced by the
// product of two measurements on different dice, whose luck then averages to 0 and inflates nothing.

/** The output at one point, measured twice on different dice. */
export type Twice = readonly [number, number];

/** The output at two random points, and at each with one input taken from the other. */
export interface SobolRow {
  readonly a: Twice;
  readonly b: Twice;
  /** For each input. */
  readonly swaps: readonly { readonly a: Twice; readonly b: Twice }[];
}

export interface SobolIndices {
  /** The share of the variance that an input causes alone. */
  readonly first: SobolIndex;
  /** The share in which it has any part. */
  readonly total: SobolIndex;
  /** The total less the first: what it causes only together with other inputs. */
  readonly joint: SobolIndex;
}

const UNKNOWN: SobolIndex = { mean: 0, low: 0, high: 1, detected: false };

/** The points of a row, in the order that `rowOf` takes their outputs. */
export function pointsOfRow<Value>(a: readonly Value[], b: readonly Value[]): (readonly Value[])[] {
  return [a, b, ...a.flatMap((_, input) => [a.with(input, b[input]), b.with(input, a[input])])];
}

export function rowOf([a, b, ...rest]: readonly Twice[]): SobolRow {
  return {
    a,
    b,
    swaps: Array.from({ length: rest.length / 2 }, (_, at) => ({ a: rest[2 * at], b: rest[2 * at + 1] })),
  };
}

/** The variance of the output's true mean, and each input's shares of it. Rows must be independent. */
export function sobol(rows: readonly SobolRow[], inputs: number): { variance: number; indices: SobolIndices[] } {
  const indices = Array.from({ length: inputs }, (_, input) => {
    const terms = rows.map(({ a, b, swaps }) => {
      const swap = swaps[input];
      const [fromA, fromB] = [less(swap.a, a), less(b, swap.b)];
      return {
        whole: square(less(a, b)) + square(less(swap.a, swap.b)),
        first: 2 * product(fromA, fromB),
        total: square(fromA) + square(fromB),
      };
    });
    const wholes = terms.map(({ whole }) => whole);
    const share = (part: (term: (typeof terms)[number]) => number): SobolIndex =>
      shareOf(terms.map(part), wholes, RISK / inputs);
    return {
      first: share(({ first }) => first),
      total: share(({ total }) => total),
      joint: share(({ first, total }) => total - first),
    };
  });
  return { variance: Math.max(0, mean(rows.map(({ a, b }) => square(less(a, b)) / 2)) || 0), indices };
}

function less(a: Twice, b: Twice): Twice {
  return [a[0] - b[0], a[1] - b[1]];
}

function product(a: Twice, b: Twice): number {
  return (a[0] * b[1] + a[1] * b[0]) / 2;
}

function square(a: Twice): number {
  return a[0] * a[1];
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function standardError(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

function isAboveZero(values: readonly number[], risk: number): boolean {
  return mean(values) > tScore(risk, values.length) * standardError(values);
}

/** A ratio of means, by the delta method, kept within 0 and 1. `risk` is that of detecting a part that is not there. */
function shareOf(parts: readonly number[], wholes: readonly number[], risk: number): SobolIndex {
  if (parts.length < 2 || !isAboveZero(wholes, RISK)) return UNKNOWN;
  const share = mean(parts) / mean(wholes);
  const error = standardError(parts.map((part, row) => part - share * wholes[row])) / mean(wholes);
  const reach = tScore(RISK, parts.length) * error;
  const [low, middle, high] = [share - reach, share, Math.max(0, share) + reach].map((end) =>
    Math.min(1, Math.max(0, end)),
  );
  // Where a few rows hold most of the variance, the share is surer than the part itself.
  const isClear = isAboveZero(parts, risk) || share > tScore(risk, parts.length) * error;
  // Sums of floating-point numbers leave dust where the true share is exactly 0.
  return { mean: middle, low, high, detected: share > 1e-9 && isClear };
}
