import { Matrix, solve } from "ml-matrix";

const ELO_PER_LOGIT = 400 / Math.LN10;
const MOST_STEPS = 100;
const CLOSE_ENOUGH = 1e-7;
/** Newton's method can overshoot where scores are lopsided, so no step goes farther than this many logits. */
const LONGEST_STEP = 2;
/** Scores are held this far from 0 and 1. Otherwise a clean sweep would rate infinite, or by the number of trials. */
const LEAST_SCORE = 0.001;

/**
 * Elo ratings about a mean of 0, by the Bradley-Terry model, from each row's score against each column. The diagonal
 * is not read. `near` is a good guess, which saves steps.
 */
export function ratings(
  scores: readonly (readonly number[])[],
  near: readonly number[] = scores.map(() => 0),
): number[] {
  const size = scores.length;
  let logits = near.map((rating) => rating / ELO_PER_LOGIT);
  for (let step = 0; step < MOST_STEPS; step++) {
    const surplus = new Array<number>(size).fill(0);
    // Only differences of ratings matter. The ones added here keep their mean at 0.
    const slopes = Matrix.ones(size, size);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        if (row === column) continue;
        const expected = 1 / (1 + Math.exp(logits[column] - logits[row]));
        const slope = expected * (1 - expected);
        surplus[row] += LEAST_SCORE + (1 - 2 * LEAST_SCORE) * scores[row][column] - expected;
        slopes.set(row, row, slopes.get(row, row) + slope);
        slopes.set(row, column, 1 - slope);
      }
    }
    const moves = solve(slopes, Matrix.columnVector(surplus)).to1DArray();
    const longest = Math.max(...moves.map(Math.abs));
    logits = logits.map((logit, at) => logit + moves[at] * Math.min(1, LONGEST_STEP / longest));
    if (longest < CLOSE_ENOUGH) break;
  }
  return logits.map((logit) => logit * ELO_PER_LOGIT);
}
