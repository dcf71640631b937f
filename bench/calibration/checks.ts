import { cellsOf } from "../../sim/results/cells.ts";
import type { Estimate, Metric, Results } from "../../sim/results/format.ts";
import { Runner } from "../../sim/run/runner.ts";
import type { Workers } from "../../sim/run/tasks.ts";
import type { Settings } from "../../sim/scenario/scenario.ts";
import { gateFor } from "../../sim/studies/expect.ts";
import { loadStudy } from "../../sim/studies/load.ts";
import { prepare } from "../../sim/studies/prepare.ts";
import { WHOLE } from "../../sim/studies/study.ts";

type Found = Pick<Results, "cells" | "gate" | "matrices">;

/** A study whose true answer is known, and a way in which it can be wrong. */
export interface Check {
  readonly name: string;
  readonly scenario: "mirror" | "passage";
  settings(seed: number): Settings;
  errs(found: Found): boolean;
  /** Whether it should err in 5% of seeds, or in at most that. */
  readonly promise: "5%" | "at most 5%";
}

// Chances of losing a ship, from the Markov chain of Sailing's winds and crew checks.
const GREEN_IN_3_DAYS = 0.260408;
const GREEN_IN_3_DAYS_CALMER = 0.169966;
const SKILLED_IN_7_DAYS = 0.006184;
/** Six watches, each with a 2% chance. A skilled crew is all but sure to see them all. */
const PIRATES_IN_A_DAY = 0.12;

const SHIP = "fleets.traders.ships.caravel";
const VARIANTS = 20;

function misses(interval: Metric | Estimate | undefined, truth: number): boolean {
  return !((interval?.low ?? Infinity) <= truth && truth <= (interval?.high ?? -Infinity));
}

function coverage(name: string, scenario: Check["scenario"], settings: Settings, metric: string, truth: number): Check {
  return {
    name,
    scenario,
    settings: () => settings,
    errs: ({ cells }) => misses(cells[0].metrics[metric], truth),
    promise: "5%",
  };
}

export const checks: readonly Check[] = [
  coverage("A mirrored duel's score", "mirror", {}, "red.score", 0.5),
  coverage("A ship's loss", "passage", {}, "traders.sunk", GREEN_IN_3_DAYS),
  coverage("The share lost of a convoy of five", "passage", { [`${SHIP}.count`]: 5 }, "traders.sunk", GREEN_IN_3_DAYS),
  coverage(
    "The share lost of a convoy of 1d6",
    "passage",
    { [`${SHIP}.count`]: { roll: "1d6" } },
    "traders.sunk",
    GREEN_IN_3_DAYS,
  ),
  coverage(
    "A loss, stopping at a precision of 3%",
    "passage",
    { trials: null, precision: "3%" },
    "traders.sunk",
    GREEN_IN_3_DAYS,
  ),
  coverage(
    "Pirates met in a day",
    "passage",
    { [`${SHIP}.crew`]: "skilled", "voyage.days": 1 },
    "met.pirate",
    PIRATES_IN_A_DAY,
  ),
  {
    ...coverage(
      "A rare loss, about once a run",
      "passage",
      { [`${SHIP}.crew`]: "skilled", "voyage.days": 7, trials: 200 },
      "traders.sunk",
      SKILLED_IN_7_DAYS,
    ),
    promise: "at most 5%",
  },
  {
    ...coverage(
      "A rare loss in a convoy of five",
      "passage",
      { [`${SHIP}.crew`]: "skilled", [`${SHIP}.count`]: 5, "voyage.days": 7, trials: 200 },
      "traders.sunk",
      SKILLED_IN_7_DAYS,
    ),
    promise: "at most 5%",
  },
  {
    name: "A paired difference in loss",
    scenario: "passage",
    settings: () => ({ variants: { calmer: { "rulings.after-storm": "good-breeze" } } }),
    errs: ({ cells }) => misses(cells[1].metrics["traders.sunk"].difference, GREEN_IN_3_DAYS_CALMER - GREEN_IN_3_DAYS),
    promise: "5%",
  },
  {
    name: "A rating among equals",
    scenario: "mirror",
    settings: () => ({ matrix: true }),
    errs: ({ matrices }) => misses(matrices?.[0].entries[0].rating, 0),
    promise: "5%",
  },
  {
    name: `Any false verdict, on any metric, among ${VARIANTS} variants that only change the dice`,
    scenario: "mirror",
    settings: (seed) => ({
      variants: Object.fromEntries(
        Array.from({ length: VARIANTS }, (_, at) => [`dice ${at}`, { seed: seed + (at + 1) * 1e6 }]),
      ),
    }),
    errs: ({ cells }) =>
      cells.some(({ metrics }) =>
        Object.values(metrics).some(
          ({ difference }) => difference && difference.verdict !== "no detectable difference",
        ),
      ),
    promise: "at most 5%",
  },
  {
    name: "A gate decided, when its bound is the true value",
    scenario: "mirror",
    settings: () => ({ trials: 100, expect: { "red.score": { min: "50%" } } }),
    errs: ({ gate }) => gate?.outcome !== "undecided",
    promise: "at most 5%",
  },
];

/** The share of seeds from 1 to `seeds` in which the check errs. Paths are from the project's root. */
export async function errorRate(check: Check, seeds: number, workers: Workers): Promise<number> {
  const written = loadStudy(`bench/calibration/${check.scenario}.yaml`);
  let errors = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const study = await prepare(written.with({ ...check.settings(seed), seed }, []));
    const { played, fields } = await study.layout.conduct({ ...study, runner: new Runner(workers), share: WHOLE });
    const cells = cellsOf(played, study.metric);
    const gate = gateFor(
      study.scenario,
      played.flatMap(({ tallies }) => tallies),
      false,
    );
    if (check.errs({ cells, gate, ...fields(cells) })) errors++;
  }
  return errors / seeds;
}

/** Whether a rate of error is within three standard errors of what is promised. */
export function keepsPromise({ promise }: Check, rate: number, seeds: number): boolean {
  const slack = 3 * Math.sqrt((0.05 * 0.95) / seeds);
  return rate <= 0.05 + slack && (promise === "at most 5%" || rate >= 0.05 - slack);
}
