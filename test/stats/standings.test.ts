import fc from "fast-check";
import { expect, test } from "vitest";
import { equilibrium } from "../../sim/stats/equilibrium.ts";
import { ratings } from "../../sim/stats/ratings.ts";
import { cycles, dominators, EVEN } from "../../sim/stats/standings.ts";

/** A whole square of scores from those above its diagonal, row by row. */
function square(size, above) {
  const scores = Array.from({ length: size }, () => Array(size).fill(0.5));
  let next = 0;
  for (let row = 0; row < size; row++) {
    for (let column = row + 1; column < size; column++) {
      scores[row][column] = above[next++];
      scores[column][row] = 1 - scores[row][column];
    }
  }
  return scores;
}

function gridOf(scores, margin) {
  return scores.map((row, at) =>
    row.map((mean, column) => (at === column ? EVEN : { mean, low: mean - margin, high: mean + margin })),
  );
}

const close = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
/** The first beats the second, which beats the third, which beats the first. All beat the fourth. */
const RING = square(4, [0.6, 0.2, 0.9, 0.7, 0.9, 0.9]);
const games = fc.array(fc.constantFrom(0, 0.001, 0.2, 0.37, 0.5, 0.5, 0.5001, 0.9, 1), {
  minLength: 28,
  maxLength: 28,
});

test("ratings recover the Elo points that made the scores", () => {
  const elo = [150, 50, -200];
  const scores = elo.map((own) => elo.map((other) => 1 / (1 + 10 ** ((other - own) / 400))));
  expect(ratings(scores)).toEqual(close(elo, -0.5));
});

test("ratings are finite, average 0 and follow the mean score, even after clean sweeps", () => {
  fc.assert(
    fc.property(games, (above) => {
      const scores = square(8, above);
      const rated = ratings(scores);
      expect(rated.reduce((sum, rating) => sum + rating)).toBeCloseTo(0, 4);
      for (const [at, row] of scores.entries()) {
        const surplus = row.reduce(
          (sum, score, other) => sum + score - 1 / (1 + 10 ** ((rated[other] - rated[at]) / 400)),
          0,
        );
        expect(Math.abs(surplus)).toBeLessThan(0.008);
      }
    }),
    { seed: 1 },
  );
});

test("in a ring, each entry's share goes by the margin between the other two", () => {
  expect(equilibrium(RING)).toEqual(close([2 / 6, 3 / 6, 1 / 6, 0]));
});

test("equal entries get equal shares", () => {
  expect(equilibrium(square(3, [0.5, 0.8, 0.8]))).toEqual(close([0.5, 0.5, 0]));
});

test("no entry beats the equilibrium mix", () => {
  fc.assert(
    fc.property(games, (above) => {
      const scores = square(8, above);
      const mix = equilibrium(scores);
      expect(mix.reduce((sum, share) => sum + share)).toBeCloseTo(1, 5);
      for (const row of scores) expect(row.reduce((sum, score, at) => sum + score * mix[at], 0)).toBeLessThan(0.50001);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a cycle is named once, and only when each of its wins is beyond noise", () => {
  expect(cycles(gridOf(RING, 0.01))).toEqual([[0, 1, 2]]);
  expect(cycles(gridOf(RING, 0.09))).toEqual([]);
});

test("a ring of four with no shorter one inside is found", () => {
  expect(cycles(gridOf(square(4, [0.7, 0.5, 0.3, 0.7, 0.5, 0.7]), 0.01))).toEqual([[0, 1, 2, 3]]);
});

test("an entry is dominated only by one that does as well against everyone", () => {
  expect(dominators(gridOf(RING, 0.01))).toEqual([[], [], [], [0, 1, 2]]);
  expect(dominators(gridOf(square(2, [0.52]), 0.05))).toEqual([[], []]);
});
