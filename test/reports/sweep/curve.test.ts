import { expect, test } from "vitest";
import { cliffs, crossings, plateau, shape } from "../../../reports/sweep/curve.ts";

const curve = (percents, margin = 0.3, xs = percents.map((_, index) => index * 10)) =>
  percents.map((mean, index) => ({
    x: xs[index],
    mean: mean / 100,
    low: (mean - margin) / 100,
    high: (mean + margin) / 100,
  }));

test.each([
  ["rises", [10, 30, 29.9, 60]],
  ["falls", [60, 30, 20, 20]],
  ["peaks", [10, 60, 50, 20]],
  ["dips", [60, 10, 20, 50]],
  ["wanders", [10, 60, 20, 70]],
  ["flat", [50, 50.2, 49.9, 50.1]],
])("a curve %s", (name, percents) => {
  expect(shape(curve(percents))).toBe(name);
});

test("a crossing lies between the nearest points that are clearly on either side", () => {
  expect(crossings(curve([20, 40, 80]), 0.5)).toMatchObject([{ before: { x: 10 }, after: { x: 20 }, x: 12.5 }]);
  expect(crossings(curve([20, 49.9, 50.1, 49.9, 80]), 0.5)).toMatchObject([{ before: { x: 0 }, after: { x: 40 } }]);
});

test("wobbling about the level is no crossing", () => {
  expect(crossings(curve([48, 52, 47, 53], 3), 0.5)).toEqual([]);
});

test("a plateau starts where the curve stops rising", () => {
  expect(plateau(curve([10, 50, 80, 90, 90.2, 89.9]))[0].x).toBe(30);
});

test("a steady rise has no plateau, even when each step is lost in noise", () => {
  expect(plateau(curve([10, 20, 30, 40, 50, 60], 9))).toBeUndefined();
});

test("the last few steps of a fine sweep are no plateau", () => {
  expect(plateau(curve(Array.from({ length: 100 }, (_, step) => step)))).toBeUndefined();
});

test("a cliff is a step far larger than both of its neighbours", () => {
  expect(cliffs(curve([10, 12, 14, 60, 62]))).toMatchObject([{ from: { x: 20 }, to: { x: 30 } }]);
  expect(cliffs(curve([5, 15, 40, 70, 90, 97]))).toEqual([]);
});

test("a step is no cliff if luck could have made it, or if its stride is longer", () => {
  expect(cliffs(curve([50, 50, 56, 56], 4))).toEqual([]);
  expect(cliffs(curve([10, 12, 14, 60, 62], 0.3, [0, 1, 2, 25, 26]))).toEqual([]);
});
