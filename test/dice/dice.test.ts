import { expect, test } from "vitest";
import { binomialOf } from "../../sim/dice/binomial.ts";
import { Dice, Stream } from "../../sim/dice/dice.ts";
import { expectToAgree } from "../support/sample.ts";

function draws(seed, stream, trial, count) {
  const dice = new Dice(seed, stream);
  dice.start(trial);
  return Array.from({ length: count }, () => dice.draw());
}

test("a seed, a stream and a trial give known draws", () => {
  expect(draws(1, Stream.Fighting, 0, 3)).toMatchInlineSnapshot(`
    [
      218622727,
      358594111,
      763922438,
    ]
  `);
  expect(draws(2 ** 53 - 1, Stream.Weather, 10 ** 12, 3)).toMatchInlineSnapshot(`
    [
      128316209,
      518095451,
      114573817,
    ]
  `);
});

test("no two seeds, streams or trials share their draws, even past 32 bits", () => {
  const numbers = [0, 1, 2, 3, 2 ** 31, 2 ** 32, 2 ** 32 + 1, 2 ** 39];
  const streams = [Stream.Fighting, Stream.Settings, Stream.Weather, Stream.Encounters];
  const all = numbers.flatMap((seed) =>
    streams.flatMap((stream) => numbers.flatMap((trial) => draws(seed, stream, trial, 4))),
  );
  expect(new Set(all).size).toBe(all.length);
});

test.each([
  ["neighbouring trials", [1, Stream.Fighting, 1]],
  ["neighbouring seeds", [2, Stream.Fighting, 0]],
  ["two streams", [1, Stream.Weather, 0]],
])("the first dice of %s are fair and independent", (_, [seed, stream, offset]) => {
  const [one, other] = [new Dice(1, Stream.Fighting), new Dice(seed, stream)];
  const counts = Array(36).fill(0);
  for (let trial = 0; trial < 72_000; trial += 2) {
    one.start(trial);
    other.start(trial + offset);
    counts[6 * one.die(6) + other.die(6) - 7]++;
  }
  const chiSquare = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expectToAgree({ mean: chiSquare, error: Math.sqrt(2 * 35) }, 35);
});

test("more tries than one draw can settle still have the binomial's mean", () => {
  const dice = new Dice(1, Stream.Fighting);
  dice.start(0);
  const total = dice.successes(1_000_001, binomialOf(0.3));
  expectToAgree({ mean: total, error: Math.sqrt(1_000_001 * 0.3 * 0.7) }, 1_000_001 * 0.3);
});
