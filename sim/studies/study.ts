import type { Cell, Results } from "../results/format.ts";
import type { Runner } from "../run/runner.ts";
import type { Tally } from "../run/tally.ts";
import type { Scenario, Settings } from "../scenario/scenario.ts";
import type { Setup } from "../scenario/setup.ts";
import type { Studies } from "./keys.ts";

export type StudyScenario = Scenario<Studies>;

/** A kind of study. To add one, give it a key in keys.ts and a line in list.ts. */
export interface Study {
  /** Checks what the scenario asks for and lays the study out, without playing a trial. Throws an InputError. */
  layOut(scenario: StudyScenario): Layout | Promise<Layout>;
}

export interface Layout {
  /** How many cells the results will have. */
  readonly cells: number;
  /** A setup for each kind of cell. Metric names are checked against these, and the first gives the default headline. */
  readonly samples: readonly Setup[];
  /** The base cell, where there is only one and it is known before any play. */
  readonly base?: Setup;
  /** The metric to headline if the scenario names none, where the study has one of its own. */
  readonly headline?: string;
  /**
   * Set by a study that chooses its next cells from results, and so can't be sharded. It says in words how much will be
   * played: "up to about 2,000,000 trials".
   */
  readonly adaptive?: string;
  /** Trials that it plays for the study as a whole, besides those of its cells. */
  readonly besides?: number;
  /** The same scenario must always make the same requests of the runner. That is all it takes to be checkpointed. */
  conduct(session: Session): Promise<Findings>;
  /** The setup of one cell of the results, where that takes less than conducting the study. */
  setupOf?(cell: number, runner: () => Promise<Runner>): Promise<Setup>;
}

/** Which parts of each range of trials to play, counting from 1. A merge has all `of` them, already played. */
export interface Share {
  readonly parts: readonly number[];
  readonly of: number;
}

export const WHOLE: Share = { parts: [1], of: 1 };

export interface Session {
  readonly scenario: StudyScenario;
  readonly runner: Runner;
  /** The metric that the study headlines. */
  readonly metric: string;
  readonly share: Share;
}

/** One cell of the results, before it is played. */
export interface StudyCell {
  readonly settings: Settings;
  readonly variant: string | null;
  readonly fleets?: string[];
  readonly setup: Setup;
}

/** A base cell and then its variants. They are played on the same dice, and stop together. */
export type Group = readonly StudyCell[];

export interface Played {
  readonly group: Group;
  readonly tallies: readonly Tally[];
}

export interface Findings {
  /** These become the results' cells, in order. */
  readonly played: readonly Played[];
  /** What else the study adds to the results. */
  fields(cells: readonly Cell[]): Partial<Results>;
}
