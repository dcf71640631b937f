import { expect, test } from "vitest";
import { binomialOf } from "../../sim/dice/binomial.ts";
import { CERTAIN } from "../../sim/dice/odds.ts";
import { rollOf } from "../../sim/dice/roll.ts";
import { chanceOf } from "../support/exact-odds.ts";

function totals(number, sides) {
  if (number === 0) return [0];
  return totals(number - 1, sides).flatMap((total) => Array.from({ length: sides }, (_, face) => total + face + 1));
}

test.each([
  ["1d6", 1, 6, (total) => total],
  ["1d100", 1, 100, (total) => total],
  ["2d10", 2, 10, (total) => total],
  ["4d6", 4, 6, (total) => total],
  ["2d4-5", 2, 4, (total) => total - 5],
  ["2d6 x 9000", 2, 6, (total) => total * 9000],
])("%s has the odds of counting every way that its dice can fall", (expression, number, sides, change) => {
  const ways = totals(number, sides).map(change);
  for (const value of new Set(ways)) {
    const exact = ways.filter((way) => way === value).length / ways.length;
    expect(chanceOf(rollOf(expression), value)).toBeCloseTo(exact, 8);
  }
});

test.each(["1d7", "3d6", "1d1000"])("a higher draw never gives %s a lower total", (expression) => {
  const roll = rollOf(expression);
  const rolled = Array.from({ length: 2 ** 13 }, (_, at) => roll.at(at * 2 ** 17 + (at % 2) * (2 ** 17 - 1)));
  expect(rolled).toEqual(rolled.toSorted((a, b) => a - b));
  expect([roll.at(0), roll.at(CERTAIN - 1)]).toEqual([roll.min, roll.max]);
});

test.each([
  [1, 0.05],
  [7, 0.275],
  [128, 0.95],
  [128, 0.001],
  [5, 0],
  [5, 1],
])("%i tries at %d in one draw have the odds of trying one by one", (tries, chance) => {
  let exact = [1];
  for (let tried = 0; tried < tries; tried++)
    exact = [...exact, 0].map((odds, count) => odds * (1 - chance) + (exact[count - 1] ?? 0) * chance);
  for (const [count, odds] of exact.entries())
    expect(chanceOf({ at: (draw) => binomialOf(chance).at(tries, draw) }, count)).toBeCloseTo(odds, 8);
});
