import { expect, test } from "vitest";
import { AMOUNT, change, gap, RATE, reading, roughly, share } from "../../../reports/words/numbers.ts";

const about = (mean, margin) => ({ mean, low: mean - margin, high: mean + margin });

test.each([
  [0.03, "61%", "58% to 64%"],
  [0.003, "61.2%", "60.9% to 61.5%"],
  [0.0003, "61.23%", "61.20% to 61.26%"],
])("a rate known to %f shows its digits down to the first in doubt", (margin, text, interval) => {
  expect(reading(about(0.612345, margin), RATE)).toMatchObject({ text, interval });
});

test("an amount known to hundreds is rounded to hundreds", () => {
  expect(reading(about(12_345.6, 250), AMOUNT)).toMatchObject({ text: "12,300", interval: "12,100 to 12,600" });
});

test("a rate of none still has an upper bound", () => {
  expect(reading({ mean: 0, low: 0, high: 0.0000384 }, RATE)).toMatchObject({ text: "0%", interval: "0% to 0.004%" });
});

test("the merely rare is never shown as 0%, nor the merely likely as 100%", () => {
  expect([0.0004, 0.9996, 0, 1].map(share)).toEqual(["0.04%", "99.96%", "0%", "100%"]);
});

test("a difference of rates is signed and in points, and has no sign when it rounds to nothing", () => {
  expect(change(about(0.0321, 0.002), RATE)).toMatchObject({ text: "+3.2", interval: "+3.0 to +3.4" });
  expect(change(about(-0.0001, 0.002), RATE)).toMatchObject({ text: "0.0", interval: "−0.2 to +0.2" });
});

test("a sentence gives few digits, and never more than are known", () => {
  expect([roughly(4.267), roughly(12_345), roughly(about(4.267, 2))]).toEqual(["4.3", "12,300", "4"]);
  expect([gap(about(-0.0321, 0.002), RATE), gap(0.01, RATE)]).toEqual(["3.2 points", "1 point"]);
});

test("a difference known to hundreds is rounded to hundreds", () => {
  expect(change(about(-16994, 460), AMOUNT)).toMatchObject({ text: "−17,000", interval: "−17,500 to −16,500" });
});
