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

/** Where the cell to survey is known, and the play takes a while, this begins on it while the workers play. */
export class Surveyor {
  private readonly timer = setTimeout(() => this.begin(), START_MILLISECONDS);
  private begun?: { readonly setup: Setup; readonly trials: number; readonly survey: Promise<Survey> };

  constructor(
    private readonly study: Prepared,
    private readonly runner: Runner,
  ) {}

  stopWaiting(): void {
    clearTimeout(this.timer);
  }

  survey(setup: Setup, played: number): Promise<Survey> {
    const { begun } = this;
    const trials = Math.min(played, SURVEYED_TRIALS);
    return begun?.setup === setup && begun.trials === trials ? begun.survey : this.runner.survey(setup, trials);
  }

  private begin(): void {
    const setup = this.study.layout.base;
    if (!setup) return;
    const trials = Math.min(plannedTrials(this.study.scenario), SURVEYED_TRIALS);
    this.begun = { setup, trials, survey: this.runner.survey(setup, trials) };
    // If the play fails or is stopped, nobody will ask.
    this.begun.survey.catch(() => {});
  }
}
