import { expect, test } from "vitest";
import { metricOf } from "../../sim/results/cells.ts";
import { independentDifference, pairedDifference, verdictRisks } from "../../sim/stats/difference.ts";
import { estimate } from "../../sim/stats/interval.ts";
import { resample } from "../../sim/stats/resample.ts";
import { planOf, readingsOf } from "../support/studies.ts";

const RATE = { kind: "rate" };

function one(measure, outcomeOf, trials) {
  return readingsOf([planOf(measure, outcomeOf)], trials)[0];
}

function difference(measure, base, variant, trials, risk = 0.05) {
  const [before, after] = readingsOf([planOf(measure, base), planOf(measure, variant)], trials);
  return pairedDifference(after, before, risk);
}

function near(low, high) {
  return { low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) };
}

test("a rate gets Wilson's interval", () => {
  expect(estimate(one(RATE, (trial) => Number(trial < 81), 263))).toMatchObject(near(0.2553, 0.3662));
});

test("0 of n is not certainly 0, and n of n is not certainly 1", () => {
  expect(estimate(one(RATE, () => 0, 20))).toEqual({ mean: 0, low: 0, high: expect.closeTo(0.1611, 4) });
  expect(estimate(one(RATE, () => 1, 20))).toEqual({ mean: 1, low: expect.closeTo(0.8389, 4), high: 1 });
});

test("five ships that always share a fate count as one", () => {
  const convoy = estimate(one({ ...RATE, scale: 5 }, (trial) => (trial < 81 ? 5 : 0), 263));
  expect(convoy).toMatchObject(near(0.2553, 0.3662));
});

test("two ships with independent fates count as two", () => {
  const pair = estimate(one({ ...RATE, scale: 2 }, (trial) => [0, 1, 1, 2][trial % 4], 400));
  const { low, high } = estimate(one(RATE, (trial) => trial % 2, 800));
  expect(pair).toMatchObject(near(low, high));
});

test("a score of nothing but draws still has some doubt", () => {
  const { low, high } = estimate(one({ ...RATE, scale: 2 }, () => 1, 1000));
  expect([0.5 - low, high - 0.5]).toEqual([expect.closeTo(0.0019, 4), expect.closeTo(0.0019, 4)]);
});

test("a profit gets Student's interval, and may be negative", () => {
  expect(estimate(one({ family: "profit" }, (trial) => trial - 2, 5))).toMatchObject(near(-1.9632, 1.9632));
});

test("a count that never varies is exact, but one never seen could be rare", () => {
  expect(estimate(one({}, () => 12_345_678_901, 1000))).toEqual({
    mean: 12_345_678_901,
    low: 12_345_678_901,
    high: 12_345_678_901,
  });
  expect(estimate(one({}, () => 0, 1000))).toMatchObject(near(0, 0.00385));
});

test("a mean among some trials rests on those alone, and is null with none", () => {
  const among = one({ per: 1, spread: true }, (trial) => (trial < 5 ? [trial + 10, 1] : [0, 0]), 1000);
  expect(metricOf(among)).toEqual(metricOf(one({ spread: true }, (trial) => trial + 10, 5)));
  expect(metricOf(one({ per: 1, spread: true }, () => [0, 0], 10))).toEqual({ mean: null, low: null, high: null });
});

test("an amount seen once has a mean but no interval", () => {
  expect(metricOf(one({}, () => 7, 1))).toEqual({ mean: 7, low: null, high: null });
});

test("percentiles are values that occurred, and a histogram has at most 256 bins", () => {
  const lumpy = metricOf(
    one({ spread: true, scale: 10 }, (trial) => (trial < 10 ? -40_001 : 16_003), 100),
    true,
  );
  expect(lumpy).toMatchObject({ p5: -4000.1, median: 1600.3, p95: 1600.3 });
  const wide = metricOf(
    one({ spread: true }, (trial) => trial + 1, 10_000),
    true,
  );
  expect(wide).toMatchObject({ p5: 500, median: 5000, p95: 9500, histogram: { start: 0, width: 64 } });
  expect(wide.histogram.counts).toEqual([63, ...Array(155).fill(64), 17]);
});

test("with no differing pair, a rate's difference is 0 give or take 3.7 / n, and an amount's is 0", () => {
  const same = (trial) => trial % 2;
  expect(difference(RATE, same, same, 1000)).toMatchObject({
    mean: 0,
    low: -0.0037,
    high: 0.0037,
    verdict: "no detectable difference",
  });
  expect(difference({}, same, same, 1000)).toMatchObject({ mean: 0, low: 0, high: 0, within: 0 });
});

test("a paired difference has the spread of the differences, not of the values", () => {
  const found = difference(
    {},
    (trial) => 1000 * trial,
    (trial) => 1001 * trial + 1,
    5,
  );
  expect(found).toMatchObject({ mean: 3, ...near(1.0368, 4.9632), verdict: "higher" });
});

test("a verdict that must allow for many comparisons needs more than its 95% interval", () => {
  const plans = [(trial) => Number(trial < 500), (trial) => Number(trial < 490)];
  expect(difference(RATE, ...plans, 1000).verdict).toBe("lower");
  const guarded = difference(RATE, ...plans, 1000, 0.05 / 100);
  expect(guarded.high).toBeLessThan(0);
  expect(guarded.verdict).toBe("no detectable difference");
  expect(guarded.within).toBeGreaterThan(-guarded.low);
});

test("the risks of all a study's verdicts add up to 5%", () => {
  for (const [headlines, others] of [
    [20, 1180],
    [1, 0],
    [0, 9],
  ]) {
    const { headline, other } = verdictRisks(headlines, others);
    expect(headline * headlines + other * others).toBeCloseTo(0.05, 12);
  }
});

test("independent rates get Newcombe's interval", () => {
  const [after, before] = [
    [56, 70],
    [48, 80],
  ].map(([wins, trials]) => estimate(one(RATE, (trial) => Number(trial < wins), trials)));
  expect(independentDifference(after, before, 0.05)).toMatchObject({ ...near(0.0524, 0.3339), verdict: "higher" });
});

test("resampling draws the same batches for every cell", () => {
  const [first, second] = readingsOf([planOf({}, (trial) => trial % 32), planOf({}, (trial) => (trial % 32) + 2)], 320);
  const [alone, gap] = resample((mean) => [mean(first), mean(second) - mean(first)]);
  // The batch means are 0 to 31, whose standard error is 1.66.
  expect((alone.high - alone.mean) / (2.04 * 1.66)).toBeCloseTo(1, 0.6);
  expect(gap).toMatchObject({ mean: 2, ...near(2, 2) });
});
