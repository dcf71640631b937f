import { expect } from "vitest";
import { compile } from "../../sim/scenario/compile.ts";
import { setupOf } from "./setup-of.ts";

/** A seeded comparison passes within this many standard errors. */
const TOLERANCE = 4;

/** Each metric of the plan's last trial, by name. A mean among some trials is NaN in a trial with no cases. */
export function outcomeOf({ measures, outcome }) {
  return Object.fromEntries(
    measures.map(({ name, slot, scale, per }) => [
      name,
      outcome[slot] / scale / (per === undefined ? 1 : outcome[per]),
    ]),
  );
}

/** Plays a scenario's first trials on this thread. Gives the `mean` and standard `error` of each metric. */
export function sample(scenario, trials) {
  const plan = compile(setupOf(scenario));
  const sums = plan.measures.map(() => ({ cases: 0, total: 0, squares: 0 }));
  for (let trial = 0; trial < trials; trial++) {
    plan.play(trial);
    plan.measures.forEach(({ slot, scale, per }, at) => {
      const cases = per === undefined ? 1 : plan.outcome[per];
      if (cases === 0) return;
      const value = plan.outcome[slot] / scale / cases;
      sums[at].cases++;
      sums[at].total += value;
      sums[at].squares += value * value;
    });
  }
  return Object.fromEntries(
    plan.measures.map(({ name }, at) => {
      const { cases, total, squares } = sums[at];
      const mean = total / cases;
      return [name, { mean, error: Math.sqrt(Math.max(0, squares / cases - mean * mean) / cases) }];
    }),
  );
}

/** How many standard errors the first of two independent estimates lies above the second. A number is exact. */
export function errorsApart(first, second) {
  const { mean, error } = typeof second === "number" ? { mean: second, error: 0 } : second;
  return first.mean === mean ? 0 : (first.mean - mean) / Math.hypot(first.error, error);
}

export function expectToAgree(first, second, what = "") {
  const message = `${what} ${JSON.stringify(first)} against ${JSON.stringify(second)}`;
  expect(Math.abs(errorsApart(first, second)), message).toBeLessThan(TOLERANCE);
}

export function expectToExceed(first, second, what = "") {
  const message = `${what} ${JSON.stringify(first)} against ${JSON.stringify(second)}`;
  expect(errorsApart(first, second), message).toBeGreaterThan(TOLERANCE);
}
