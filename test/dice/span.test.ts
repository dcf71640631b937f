import fc from "fast-check";
import { expect, test } from "vitest";
import { DiceError } from "../../sim/dice/expression.ts";
import { formatSpan, parseSpan } from "../../sim/dice/span.ts";

test.each([
  ["01-05", 1, 5],
  ["96–00", 96, 100],
  ["00", 100, 100],
  ["-3--1", -3, -1],
  ["2 to 4", 2, 4],
  ["2..4", 2, 4],
  ["17+", 17, Infinity],
  ["≥ 17", 17, Infinity],
  ["> 17", 18, Infinity],
  ["6 or Less", -Infinity, 6],
  ["up to 6", -Infinity, 6],
  ["<6", -Infinity, 5],
])("%s covers %d to %d", (typed, from, to) => {
  expect(parseSpan(typed)).toEqual({ from, to });
});

test("a span that runs backwards is refused", () => {
  expect(() => parseSpan("5-2")).toThrow(/runs backwards/);
});

test("any text gives a span that reads back the same, or a message", () => {
  const unit = fc.constantFrom(..."0019-–+ .<>=", " to ", " or less");
  const property = fc.property(fc.oneof(fc.string({ unit, maxLength: 6 }), fc.string({ unit: "binary" })), (text) => {
    try {
      const span = parseSpan(text);
      expect(span.from).toBeLessThanOrEqual(span.to);
      expect(parseSpan(formatSpan(span))).toEqual(span);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
