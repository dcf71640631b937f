import fc from "fast-check";
import { expect, test } from "vitest";
import { Chart, columnOf } from "../../sim/dice/chart.ts";
import { CERTAIN } from "../../sim/dice/odds.ts";
import { Table } from "../../sim/dice/table.ts";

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
