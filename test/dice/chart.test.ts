import fc from "fast-check";
import { expect, test } from "vitest";
import { Chart, columnOf } from "../../sim/dice/chart.ts";
import { Dice, Stream } from "../../sim/dice/dice.ts";
import { CERTAIN } from "../../sim/dice/odds.ts";
import { Table } from "../../sim/dice/table.ts";
import { glance } from "../../sim/rules/consult.ts";

const tables = [
  new Table("a", "1d100", [
    ["01-07", 0],
    ["08-60", 300],
    ["61-99", 0],
    ["00", 255],
  ]),
  new Table("b", "3d6", [
    ["3", 2],
    ["4-17", 1],
    ["18", 2],
  ]),
];
const chart = new Chart(tables.map((table) => columnOf(table, (result) => result)));

test("a chart gives the result of the total that it reports, which is the one that its table would roll", () => {
  const property = fc.property(fc.nat(1), fc.noBias(fc.nat(CERTAIN - 1)), (column, draw) => {
    const total = tables[column].roll.at(draw);
    expect(chart.outcomeAt(column, draw).totals).toEqual([total]);
    expect(chart.at(column, draw)).toBe(tables[column].at(total).result);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test("glances have the table's odds, even for a row that is rarer than a glimpse, and are independent", () => {
  const rare = new Table("c", "1d10000", [
    ["1-3", 0],
    ["4-5000", 1],
    ["5001+", 2],
  ]);
  const rareChart = new Chart([columnOf(rare, (result) => result)]);
  const dice = new Dice(1, Stream.Weather);
  const rolls = 1_000_000;
  let [rarest, repeats, last] = [0, 0, 0];
  for (let roll = 0; roll < rolls; roll++) {
    const result = glance(rareChart, 0, dice, undefined);
    if (result === 0) rarest++;
    if (result === 2 && last === 2) repeats++;
    last = result;
  }
  expect(Math.abs(rarest - 300)).toBeLessThan(4 * Math.sqrt(300));
  // Overlapping pairs of a fair coin have a variance of 5/16 each.
  expect(Math.abs(repeats - rolls / 4)).toBeLessThan(4 * Math.sqrt((5 / 16) * rolls));
});

test("a listener hears rare totals as often as they come, and changes no result", () => {
  const table = new Table("d", "1d10000", [["1-10000", 0]]);
  const plain = new Chart([columnOf(table, (result) => result)]);
  const [heard, unheard] = [new Dice(1, Stream.Weather), new Dice(1, Stream.Weather)];
  let ones = 0;
  const listener = { consults: (_, total) => (ones += Number(total === 1)) };
  for (let roll = 0; roll < 1_000_000; roll++) {
    glance(plain, 0, heard, listener);
    glance(plain, 0, unheard, undefined);
  }
  expect(Math.abs(ones - 100)).toBeLessThan(4 * Math.sqrt(100));
  expect(heard.draw()).toBe(unheard.draw());
});
