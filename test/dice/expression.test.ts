import fc from "fast-check";
import { expect, test } from "vitest";
import { DiceError, parseDice } from "../../sim/dice/expression.ts";

test.each([
  ["1D6 + 1", "1d6+1"],
  ["d6 − 1", "1d6-1"],
  ["2 d 6", "2d6"],
  ["+1", "1"],
  ["d%", "1d100"],
  ["1d00", "1d100"],
  ["2d6 × 1,000", "2d6 x 1000"],
  ["(1d4+1)*10", "10 x 1d4 + 10"],
])("%s is %s", (typed, clean) => {
  expect(parseDice(typed)).toEqual(parseDice(clean));
});

test.each([
  ["1d4+1 x 10", /two ways/],
  ["1d6 2", /not a dice expression/],
  ["1d6.5", /not a dice expression/],
  ["0d6", /from 1 to 100 dice/],
  ["101d6", /from 1 to 100 dice/],
  ["1d10001", /1 to 10000 sides/],
  ["100d10000", /too many different totals/],
  ["1d6 x 999999999", /largest total/],
])("%s is refused", (typed, message) => {
  expect(() => parseDice(typed)).toThrow(message);
});

test("any sum of dice has the odds that counting every fall gives", () => {
  const term = fc.record({
    sign: fc.constantFrom(1, -1),
    count: fc.integer({ min: 1, max: 2 }),
    sides: fc.integer({ min: 1, max: 5 }),
  });
  const property = fc.property(
    fc.array(term, { maxLength: 3 }),
    fc.nat(9),
    fc.constantFrom("", " "),
    (terms, start, gap) => {
      let falls = [start];
      for (const { sign, count, sides } of terms)
        for (let die = 0; die < count; die++)
          falls = falls.flatMap((total) => Array.from({ length: sides }, (_, face) => total + sign * (face + 1)));
      const typed = [
        start,
        ...terms.flatMap(({ sign, count, sides }) => [sign > 0 ? "+" : "–", `${count}D${sides}`]),
      ].join(gap);
      const odds = parseDice(typed);
      expect(odds).toHaveLength(new Set(falls).size);
      for (const [total, chance] of odds)
        expect(chance * falls.length).toBeCloseTo(falls.filter((fall) => fall === total).length, 6);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("any text gives whole totals whose chances sum to 1, or a message", () => {
  const unit = fc.constantFrom(..."0126dDx+-() ,.%e", "d6", "2d4");
  const property = fc.property(fc.oneof(fc.string({ unit, maxLength: 7 }), fc.string({ unit: "binary" })), (text) => {
    try {
      const odds = parseDice(text);
      expect(odds.every(([total]) => Number.isInteger(total))).toBe(true);
      expect(odds.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1, 9);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
