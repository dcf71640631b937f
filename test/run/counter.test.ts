import fc from "fast-check";
import { expect, test } from "vitest";
import { countTrials } from "../../sim/run/counter.ts";
import { addTallies } from "../../sim/run/tally.ts";
import { planOf, readingsOf } from "../support/studies.ts";

const LARGEST = 2 ** 45;
const value = fc.oneof(
  fc.integer({ min: -3, max: 300 }),
  fc.integer({ min: -LARGEST, max: LARGEST }),
  fc.constant(LARGEST),
);
const trials = fc.array(fc.tuple(value, fc.nat(1), value, fc.nat(500)), { minLength: 1, maxLength: 600, size: "max" });
const seeded = { seed: 1, numRuns: 60 };

function plansFor(rows) {
  return [
    planOf({ per: 1 }, (trial) => rows[trial].slice(2)),
    planOf({ per: 1, spread: true }, (trial) => rows[trial].slice(0, 2)),
  ];
}

test("totals of values as large as a plan may give equal those added up in BigInt", () => {
  fc.assert(
    fc.property(trials, (rows) => {
      const total = (...slots) =>
        rows.reduce((sum, row) => sum + slots.reduce((product, slot) => product * BigInt(row[slot]), 1n), 0n);
      const [, { sums }] = readingsOf(plansFor(rows), rows.length);
      expect(sums).toMatchObject({ x: total(0), w: total(1), xx: total(0, 0), xw: total(0, 1), ww: total(1, 1) });
      expect(sums.paired).toEqual({ xy: total(0, 2), xv: total(0, 3), wy: total(1, 2), wv: total(1, 3) });
    }),
    seeded,
  );
});

test("a constant near the limit stays exact over many blocks", () => {
  const [{ sums }] = readingsOf([planOf({}, () => LARGEST - 1)], 5000);
  expect([sums.x, sums.xx]).toEqual([5000n * BigInt(LARGEST - 1), 5000n * BigInt(LARGEST - 1) ** 2n]);
});

test("tallies, with their batches and distributions, are the same however the trials are split and joined", () => {
  fc.assert(
    fc.property(trials, fc.nat(), fc.nat(), (rows, a, b) => {
      const [first, second] = [a % rows.length, b % rows.length].sort((x, y) => x - y);
      const count = (from, to) => countTrials(plansFor(rows), { batched: ["m"] }, from, to, Infinity);
      const parts = [
        [second, rows.length],
        [0, first],
        [first, second],
      ].filter(([from, to]) => from < to);
      expect(parts.map(([from, to]) => count(from, to)).reduce(addTallies)).toEqual(count(0, rows.length));
    }),
    seeded,
  );
});

test("a trial's batch is its number modulo 32", () => {
  const [{ sums }] = countTrials([planOf({}, (trial) => trial)], { batched: ["m"] }, 30, 64, Infinity);
  expect([sums[0].batches[0], sums[0].batches[31]]).toEqual([
    { x: 32n, w: 1n },
    { x: 31n + 63n, w: 2n },
  ]);
});

test("a task that is out of time hands in its first trial alone", () => {
  expect(countTrials([planOf({}, () => 1)], {}, 10, 1000, 0)[0].trials).toBe(1);
});

test("a variant is paired with its base by the metric's name, wherever its slot is", () => {
  const [, variant] = readingsOf([planOf({ slot: 0 }, () => [2, 0]), planOf({ slot: 1 }, () => [0, 3])], 10);
  expect(variant.sums.paired.xy).toBe(60n);
});
