import { expect, test } from "vitest";
import { checks, errorRate, keepsPromise } from "../../bench/calibration/checks.ts";
import { thisThread } from "../../sim/run/this-thread.ts";

test.each(checks)("$name errs no more often than it promises", async (check) => {
  const seeds = check.name.includes("variants") ? 20 : 100;
  const rate = await errorRate(check, seeds, thisThread);
  expect(keepsPromise(check, rate, seeds), `${rate}`).toBe(true);
});
