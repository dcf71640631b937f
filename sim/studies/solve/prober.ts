import type { Estimate, Solution } from "../../results/format.ts";
import { freshTrials, type Runner } from "../../run/runner.ts";
import { addTallies, findReading, NO_TRIALS, type Tally } from "../../run/tally.ts";
import type { Settings } from "../../scenario/scenario.ts";
import { readFigure } from "../../scenario/schema/numbers.ts";
import type { Setup } from "../../scenario/setup.ts";
import { estimate } from "../../stats/interval.ts";
import { RISK } from "../../stats/quantile.ts";
import { type Dial, isAsWritten, type Position, settingsAt } from "../dials.ts";

/** A first look takes this share of the full trials, and each later look doubles it. */
const FIRST_LOOK = 1 / 128;
const LEAST_LOOK = 32;
/** A search takes hundreds of looks, so each may only rarely rule a value out by luck. */
const SLIGHT_RISK = 0.0005;
/** The search has trials of its own, which leaves those from 0 fresh for its answer. */
const SEARCH_SET = 1;

export interface Target {
  readonly metric: string;
  readonly value: number;
  /** How large a miss counts as 1, so that misses in different units can be added. */
  readonly unit: number;
}

/** One combination of values, and what has been seen of it so far. All are played on the same dice. */
export class Probe {
  tally: Tally = NO_TRIALS;
  private playing: Promise<void> = Promise.resolve();

  constructor(
    private readonly prober: Prober,
    readonly position: Position,
    readonly settings: Settings,
    private readonly setup: Setup,
  ) {}

  playUpTo(trials: number): Promise<void> {
    const { runner, targets } = this.prober;
    this.playing = this.playing.then(async () => {
      if (trials <= this.tally.trials) return;
      const { from, to } = freshTrials(SEARCH_SET, trials);
      const only = targets.map(({ metric }) => metric);
      const more = await runner.play([this.setup], { from: from + this.tally.trials, to }, { only });
      [this.tally] = addTallies([this.tally], more);
    });
    return this.playing;
  }

  /** Plays until it clearly misses a target, or has had the full trials. */
  async settle(): Promise<this> {
    for (const trials of this.prober.looks) {
      await this.playUpTo(trials);
      if (this.clearSides.some((side) => side !== 0)) break;
    }
    return this;
  }

  estimates(risk = RISK): (Estimate | null)[] {
    return this.prober.targets.map(({ metric }) => {
      const reading = findReading(this.tally, metric);
      return reading ? estimate(reading, risk) : null;
    });
  }

  /** For each target: 1 above it, -1 below it, 0 if it can't be told from it, and NaN with no cases. */
  sides(risk = RISK / this.prober.targets.length): number[] {
    return this.estimates(risk).map((found, at) => {
      const { value } = this.prober.targets[at];
      return found ? Number(found.low > value) - Number(found.high < value) : Number.NaN;
    });
  }

  /** The sides that are beyond doubt. Having no cases yet is not one of them. */
  get clearSides(): number[] {
    return this.sides(SLIGHT_RISK).map((side) => side || 0);
  }

  get meets(): boolean {
    return this.sides().every((side) => side === 0);
  }

  /** How far it is from the targets, all told, with the least and the most that that could be. */
  get miss(): Estimate {
    const miss = { mean: 0, low: 0, high: 0 };
    for (const [at, found] of this.estimates().entries()) {
      if (!found) return { mean: Number.MAX_VALUE, low: Number.MAX_VALUE, high: Number.MAX_VALUE };
      const { value, unit } = this.prober.targets[at];
      miss.mean += Math.abs(found.mean - value) / unit;
      miss.low += Math.max(0, found.low - value, value - found.high) / unit;
      miss.high += Math.max(value - found.low, found.high - value) / unit;
    }
    return miss;
  }

  get change(): number {
    return this.prober.changeAt(this.position);
  }

  get record(): Solution["asWritten"] {
    const metrics = this.estimates().map((found, at) => [this.prober.targets[at].metric, found]);
    return { settings: this.settings, trials: this.tally.trials, metrics: Object.fromEntries(metrics) };
  }
}

/** Keeps what a search has tried, so that nothing is played twice. */
export class Prober {
  /** The trial counts at which a probe is looked at. The last is the full trials. */
  readonly looks: number[] = [];
  private readonly known = new Map<string, Probe>();

  constructor(
    readonly runner: Runner,
    readonly dials: readonly Dial[],
    readonly targets: readonly Target[],
    private readonly setupOf: (settings: Settings) => Setup,
    trials: number,
  ) {
    for (let look = Math.max(LEAST_LOOK, Math.ceil(trials * FIRST_LOOK)); look < trials; look *= 2)
      this.looks.push(look);
    this.looks.push(trials);
  }

  /** In order of their values. */
  get probes(): Probe[] {
    const order = (a: Probe, b: Probe): number =>
      a.position.map((index, dial) => index - b.position[dial]).find(Boolean) ?? 0;
    return [...this.known.values()].sort(order);
  }

  at(position: Position): Probe {
    const key = position.join();
    const settings = settingsAt(this.dials, position);
    const probe = this.known.get(key) ?? new Probe(this, position, settings, this.setupOf(settings));
    this.known.set(key, probe);
    return probe;
  }

  settle(positions: readonly Position[]): Promise<Probe[]> {
    return Promise.all(positions.map((position) => this.at(position).settle()));
  }

  /** The sum of each number's move from its written value, as a share of its span. Another choice counts as 1. */
  changeAt(position: Position): number {
    return this.dials.reduce((sum, dial, at) => {
      const { numbers, values } = dial;
      if (!numbers) return sum + Number(!isAsWritten(dial, values[position[at]]));
      return sum + Math.abs(shareAt(dial, position[at]) - writtenShare(dial));
    }, 0);
  }

  /** The probe that comes closest to the targets. Each heat drops the clear losers, and at least half of the field. */
  async nearest(among: readonly Probe[]): Promise<Probe> {
    let field = among;
    for (const trials of this.looks) {
      if (field.length === 1) break;
      await Promise.all(field.map((probe) => probe.playUpTo(trials)));
      const ranked = field
        .map((probe) => ({ probe, miss: probe.miss }))
        .sort((a, b) => a.miss.mean - b.miss.mean || a.probe.change - b.probe.change);
      field = ranked
        .filter(({ miss }) => miss.low <= ranked[0].miss.high)
        .slice(0, Math.max(2, Math.ceil(ranked.length / 2)))
        .map(({ probe }) => probe);
    }
    return field[0];
  }
}

function shareOf({ numbers = [0, 1] }: Dial, value: number): number {
  return (value - numbers[0]) / (numbers[numbers.length - 1] - numbers[0]);
}

/** How far along its span a number's value lies, from 0 to 1. */
export function shareAt(dial: Dial, index: number): number {
  return shareOf(dial, dial.numbers?.[index] ?? 0);
}

/** The same for its written value, which may lie outside. One that is drawn or unset counts as the least. */
export function writtenShare(dial: Dial): number {
  const written = readFigure(dial.was);
  return written ? shareOf(dial, written.value) : 0;
}

/** About `count` indices into a dial's values, evenly spread from the first to the last. */
export function spreadOver({ values }: Dial, count: number): number[] {
  return [...new Set(Array.from({ length: count }, (_, at) => Math.round((at * (values.length - 1)) / (count - 1))))];
}

/** What a search came to. */
export interface Answer extends Pick<Solution, "outcome" | "crossings"> {
  readonly probe: Probe;
}
