import { thisThread } from "../sim/run/this-thread.ts";
import { checks, errorRate, keepsPromise } from "./calibration/checks.ts";

const seeds = Number(process.argv[2] ?? 2000);

console.log(`| Study | Should be wrong in | Wrong in, of ${seeds} seeds |\n| --- | --- | --- |`);
for (const check of checks) {
  const rate = await errorRate(check, seeds, thisThread);
  const kept = keepsPromise(check, rate, seeds);
  console.log(`| ${check.name} | ${check.promise} | ${(100 * rate).toFixed(2)}%${kept ? "" : " (out of bounds)"} |`);
  if (!kept) process.exitCode = 1;
}
