import { expect, test } from "vitest";
import { metricOf } from "../../sim/results/cells.ts";
import { compare } from "../../sim/results/compare.ts";
import { planOf, readingsOf } from "../support/studies.ts";

/** Results in which 30 people drown in each of `sinkings` trials. */
function drownings(sinkings, trials) {
  const [reading] = readingsOf([planOf({}, (trial) => (trial < sinkings ? 30 : 0))], trials);
  const cell = { settings: {}, variant: null, trials, metrics: { m: metricOf(reading) } };
  return { metric: "m", measures: { m: { kind: "amount" } }, cells: [cell] };
}

test.each([
  [[3, 300], [0, 300], "no detectable difference"],
  [[0, 100], [1000, 100_000], "no detectable difference"],
  [[20, 300], [0, 300], "lower"],
])("an amount that comes in lumps is judged by how many there were: %j to %j is %s", (before, after, verdict) => {
  expect(compare(drownings(...before), drownings(...after)).changes[0].difference.verdict).toBe(verdict);
});
