import type { Estimate } from "../../results/format.ts";
import { freshTrials, type Runner } from "../../run/runner.ts";
import { addTallies, NO_TRIALS, reading, type Tally } from "../../run/tally.ts";
import type { Setup } from "../../scenario/setup.ts";
import { estimate, meanOf } from "../../stats/interval.ts";
import { UNKNOWN } from "../../stats/standings.ts";
import type { Build } from "./builds.ts";

export const FINALISTS = 5;
const FIRST_HEAT = 16;
/** Each heat doubles the trials and sends on no more than this share, so that a field of equals still thins. */
const SENT_ON = 0.55;
/** Every build is looked at again and again, so it is a clear loser only by an interval much wider than 95%. */
const RISK = 0.002;

export interface Course {
  readonly runner: Runner;
  /** The name that every build sails under. */
  readonly fleet: string;
  /** One engagement for each opponent. */
  setupsOf(build: Build): Setup[];
  /** Trials against each opponent by the last heat. */
  readonly trials: number;
}

interface Entrant {
  readonly build: Build;
  tallies: readonly Tally[];
  score: Estimate;
  /** Gold lost in the mean fight, which breaks ties. */
  lost: number;
}

/** Plays builds in ever longer heats on the same dice, dropping the worst after each. */
export class Race {
  /** Trials so far, against all opponents. */
  spent = 0;
  private readonly entrants: Entrant[] = [];

  constructor(private readonly course: Course) {}

  /** Adds builds to the field and races it again, playing only what has not been played. Gives it, best first. */
  async run(builds: readonly Build[]): Promise<Build[]> {
    const added = builds.map((build): Entrant => ({ build, tallies: [NO_TRIALS], score: UNKNOWN, lost: 0 }));
    let field = [...this.entrants.slice(0, FINALISTS), ...added];
    const out = this.entrants.slice(FINALISTS);
    for (let heat = FIRST_HEAT; ; heat *= 2) {
      const trials = Math.min(heat, this.course.trials);
      await Promise.all(field.map((entrant) => this.playUpTo(entrant, trials)));
      field.sort((a, b) => b.score.mean - a.score.mean || a.lost - b.lost);
      if (trials === this.course.trials || field.length <= FINALISTS) break;
      const bar = field[FINALISTS - 1].score.low;
      const most = Math.max(FINALISTS, Math.ceil(field.length * SENT_ON));
      const through = field.slice(0, most).filter(({ score }) => score.high >= bar);
      out.unshift(...field.filter((entrant) => !through.includes(entrant)));
      field = through;
    }
    this.entrants.splice(0, Infinity, ...field, ...out);
    return this.entrants.map(({ build }) => build);
  }

  private async playUpTo(entrant: Entrant, trials: number): Promise<void> {
    const { runner, fleet } = this.course;
    const setups = this.course.setupsOf(entrant.build);
    const played = entrant.tallies[0].trials / setups.length;
    if (played >= trials) return;
    const only = [`${fleet}.score`, `${fleet}.cost-lost`];
    const more = await Promise.all(
      setups.map((setup, opponent) => {
        // Each opponent has trials of its own, so that the pooled trials are independent.
        const { from, to } = freshTrials(100 + opponent, trials);
        return runner.play([setup], { from: from + played, to }, { only });
      }),
    );
    this.spent += (trials - played) * setups.length;
    entrant.tallies = more.reduce(addTallies, entrant.tallies);
    const [score, lost] = only.map((metric) => reading(entrant.tallies[0], metric));
    entrant.score = estimate(score, RISK) ?? entrant.score;
    entrant.lost = meanOf(lost) ?? 0;
  }
}
