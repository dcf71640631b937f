import { expect, test } from "vitest";
import { rowChances } from "../../support/exact-odds.ts";
import { planOf } from "./fight.ts";

const { rules } = planOf({}, {}).battle;

test.each([
  ["artillery", -2, 100, [3, 7, 11, 43, 15, 11, 4, 3, 3, 0, 0]],
  ["artillery", 0, 100, [0, 3, 7, 35, 19, 15, 6, 5, 7, 2, 1]],
  ["artillery", 3, 100, [0, 0, 1, 20, 15, 19, 9, 8, 13, 5, 10]],
  ["boarding", -14, 100, [100, 0, 0, 0, 0, 0, 0]],
  ["boarding", -5, 100, [55, 17, 22, 5, 1, 0, 0]],
  ["boarding", 0, 100, [15, 13, 36, 15, 15, 5, 1]],
  ["boarding", 6, 100, [0, 1, 14, 13, 27, 17, 28]],
  ["boarding", 18, 100, [0, 0, 0, 0, 0, 0, 100]],
  ["ram", -4, 36, [10, 5, 6, 5, 7, 2, 1, 0, 0, 0, 0, 0, 0]],
  ["ram", 0, 36, [0, 1, 2, 3, 9, 6, 5, 7, 2, 1, 0, 0, 0]],
  ["ram", 4, 36, [0, 0, 0, 0, 1, 2, 3, 9, 6, 12, 2, 1, 0]],
  ["ram", 8, 36, [0, 0, 0, 0, 0, 0, 0, 1, 2, 12, 6, 5, 10]],
  ["fireSize", 0, 10, [1, 4, 4, 1]],
])("the %s table at %i gives its rows their exact odds, in %i", (table, modifier, outOf, ways) => {
  expect(rowChances(rules[table], modifier)).toEqual(ways.map((count) => expect.closeTo(count / outOf, 7)));
});
