import type { Cell, Results, Survey } from "../results/format.ts";
import type { Runner } from "../run/runner.ts";
import type { Setup } from "../scenario/setup.ts";
import { plannedTrials } from "./looks.ts";
import type { Prepared } from "./prepare.ts";

const SURVEYED_TRIALS = 2000;
/** Any sooner, and the survey would slow the compiling of the workers' code. */
const START_MILLISECONDS = 700;

/** The cell to describe in detail: the base that is the closest contest, or else the first. */
export function cellToSurvey(cells: readonly Cell[], metric: string, measures: Results["measures"]): number {
  const unevenness = cells.map(({ variant, fleets, metrics }) => {
    const headline = fleets ? `${fleets[0]}.score` : metric;
    const rate = measures[headline]?.kind === "rate" ? metrics[headline]?.mean : null;
    return variant === null ? Math.abs((rate ?? 0) - 0.5) + (metrics.draw?.mean ?? 0) : Infinity;
  });
  return unevenness.indexOf(unevenness.reduce((least, each) => Math.min(least, each), Infinity));
}

/** Gives what surveys a cell that had so many trials. Where the cell is known, it starts while the workers play. */
export function surveyor(
  { scenario, layout: { base } }: Prepared,
  runner: Runner,
): (setup: Setup, trials: number) => Promise<Survey> {
  const planned = Math.min(plannedTrials(scenario), SURVEYED_TRIALS);
  let begun: Promise<Survey> | undefined;
  const timer = setTimeout(() => {
    begun = base && runner.survey(base, planned);
    // If the play fails or is stopped, nobody will ask.
    begun?.catch(() => {});
  }, START_MILLISECONDS).unref();
  return (setup, played) => {
    clearTimeout(timer);
    const trials = Math.min(played, SURVEYED_TRIALS);
    return begun && setup === base && trials === planned ? begun : runner.survey(setup, trials);
  };
}
