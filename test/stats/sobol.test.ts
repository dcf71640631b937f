import { expect, test } from "vitest";
import { Dice, Stream } from "../../sim/dice/dice.ts";
import { CERTAIN } from "../../sim/dice/odds.ts";
import { pointsOfRow, rowOf, sobol } from "../../sim/stats/sobol.ts";

const { PI, sin } = Math;
const ishigami = ([x, y, z]) => sin(x) + 7 * sin(y) ** 2 + 0.1 * z ** 4 * sin(x);

const ALONE = [(1 + PI ** 4 / 50) ** 2 / 2, 49 / 8, 0];
const TOGETHER = 0.01 * PI ** 8 * (1 / 18 - 1 / 50);
const VARIANCE = ALONE[0] + ALONE[1] + TOGETHER;
const EXACT = ALONE.map((alone, input) => ({
  first: alone / VARIANCE,
  total: (alone + (input === 1 ? 0 : TOGETHER)) / VARIANCE,
}));

/** Each measurement is off by its own luck, of standard deviation `noise`. */
function study(output, { seed = 1, rows, inputs = 3, noise }) {
  const dice = new Dice(seed, Stream.Settings);
  dice.start(0);
  const either = () => (2 * dice.draw()) / CERTAIN - 1;
  const point = () => Array.from({ length: inputs }, () => PI * either());
  const twice = (at) => [0, 1].map(() => output(at) + noise * Math.sqrt(3) * either());
  return sobol(
    Array.from({ length: rows }, () => rowOf(pointsOfRow(point(), point()).map(twice))),
    inputs,
  );
}

test.each([0, 4])("the indices of Ishigami's function are found under noise of %i", (noise) => {
  const { indices, variance } = study(ishigami, { rows: 20_000, noise });
  for (const [input, exact] of EXACT.entries()) {
    for (const key of ["first", "total"]) {
      const { mean, high } = indices[input][key];
      expect(high - mean).toBeLessThan(0.03);
      expect(Math.abs(mean - exact[key])).toBeLessThanOrEqual(2 * (high - mean));
    }
  }
  expect(indices.map(({ first }) => first.detected)).toEqual([true, true, false]);
  expect(indices.map(({ joint }) => joint.detected)).toEqual([true, false, true]);
  expect(variance / VARIANCE).toBeCloseTo(1, 1);
});

test("the intervals hold Ishigami's indices 95% of the time, and never go below 0", () => {
  const seeds = 300;
  const runs = Array.from({ length: seeds }, (_, seed) => study(ishigami, { seed, rows: 256, noise: 2 }).indices);
  for (const [input, exact] of EXACT.entries()) {
    for (const key of ["first", "total"]) {
      const found = runs.map((indices) => indices[input][key]);
      const held = found.filter(({ low, high }) => low <= exact[key] && exact[key] <= high).length / seeds;
      expect(held).toBeGreaterThan(0.95 - 3 * Math.sqrt((0.95 * 0.05) / seeds));
      expect(found.every(({ low, mean, high }) => low >= 0 && mean >= low && high >= mean)).toBe(true);
    }
  }
});

test("luck alone is not taken for an effect", () => {
  const runs = Array.from({ length: 100 }, (_, seed) => study(([x]) => x, { seed, rows: 128, noise: 2 }).indices);
  expect(runs.every(([{ total }]) => total.detected)).toBe(true);
  expect(runs.filter(([, ...idle]) => idle.some(({ total }) => total.detected)).length).toBeLessThanOrEqual(5);
});
