import { LIMITS } from "../scenario/limits.ts";
import { RISK, zScore } from "../stats/quantile.ts";
import type { StudyScenario } from "./study.ts";

export const DEFAULT_TRIALS = 100_000;
/** Unless the scenario states a most, a cell may go on to this many times its usual trials. */
const MOST_TIMES = 16;
/** Fewer trials than this say too little of rare events to stop on. */
const FIRST_LOOK = 200;

/**
 * The trial counts at which a cell may stop, ascending. They are fixed before the run, so that where a cell stops
 * depends on its trials alone.
 */
export function looksFor(scenario: StudyScenario): number[] {
  const { trials, precision, studies } = scenario;
  const stated = studies["most-trials"];
  if (precision !== undefined) {
    const enough = trialsForAnyRate(precision);
    const most = stated ?? trials ?? Math.min(LIMITS.trials, enough * MOST_TIMES);
    const stepsDown = Math.max(0, Math.floor(2 * Math.log2(enough / FIRST_LOOK)));
    return looksUpTo(most, (look) => Math.ceil(enough * 2 ** ((look - stepsDown) / 2)));
  }
  const usual = trials ?? DEFAULT_TRIALS;
  if (!studies.expect) return [usual];
  return looksUpTo(Math.max(usual, stated ?? Math.min(LIMITS.trials, usual * MOST_TIMES)), (look) => usual * 2 ** look);
}

/** The trials that the scenario asks of one figure, for a study that must plan ahead. */
export function plannedTrials(scenario: StudyScenario): number {
  const { precision } = scenario;
  const looks = looksFor(scenario);
  return precision === undefined ? looks[0] : Math.min(trialsForAnyRate(precision), looks[looks.length - 1]);
}

/** A rate near a half needs the most. The second term allows for the lopsidedness of Wilson intervals. */
function trialsForAnyRate(precision: number): number {
  const z = zScore(RISK);
  return Math.ceil((z / (2 * precision)) ** 2 + z * z);
}

function looksUpTo(most: number, trialsAt: (look: number) => number): number[] {
  const looks: number[] = [];
  while (trialsAt(looks.length) < most) looks.push(trialsAt(looks.length));
  return [...looks, most];
}
