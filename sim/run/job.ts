import type { Setup } from "../scenario/setup.ts";
import type { Keep } from "./counter.ts";
import type { Entry, Range } from "./ledger.ts";
import { addTallies, type Tally } from "./tally.ts";

/** The first turns of all waiting jobs add up to about this many trials, so that every cell soon has some. */
const FIRST_TURNS = 200_000;
/** But a turn with fewer trials would not be worth its messages. */
const LEAST_TURN = 1000;

/** A request for trials, while it is played. It is dealt out in turns, which grow until a worker runs out of time. */
export class Job {
  readonly done: Promise<readonly Tally[]>;
  /** The trial number that it would have reached, were its trials played in order. */
  reached: number;
  /** The ranges that no worker holds. */
  private readonly waiting: Range[];
  private turn?: number;
  private growth = 9;
  private resolve!: (tallies: readonly Tally[]) => void;
  reject!: (error: unknown) => void;

  constructor(
    readonly setups: readonly Setup[],
    readonly keep: Keep,
    readonly entry: Entry,
    from: number,
  ) {
    this.waiting = [...entry.left];
    this.reached = from + entry.tallies[0].trials;
    this.done = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
  }

  get isWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** The next turn's trials, when `jobs` are waiting for `places` at the workers. */
  take(jobs: number, places: number): Range {
    const [range] = this.waiting.splice(-1);
    this.turn ??= Math.max(LEAST_TURN, Math.ceil(FIRST_TURNS / Math.max(jobs, places)));
    const trials = Math.min(this.turn, Math.ceil((range.to - range.from) / Math.ceil(places / jobs)));
    const taken = { from: range.from, to: range.from + trials };
    this.waiting.push(...without([range], taken));
    this.reached += trials;
    return taken;
  }

  /** Enters what a worker made of a turn, and takes back any trials that it had no time for. */
  enter({ from, to }: Range, tallies: readonly Tally[]): void {
    const { entry } = this;
    const [{ trials }] = tallies;
    entry.tallies = addTallies(entry.tallies, tallies);
    entry.left = without(entry.left, { from, to: from + trials });
    if (from + trials < to) {
      this.waiting.push({ from: from + trials, to });
      this.reached -= to - from - trials;
      this.turn = trials;
      this.growth = 1.5;
    } else if (trials === this.turn) {
      this.turn = Math.ceil(trials * this.growth);
    }
    if (entry.left.length === 0) this.resolve(entry.tallies);
  }
}

function without(ranges: readonly Range[], gone: Range): Range[] {
  return ranges
    .flatMap(({ from, to }) => [
      { from, to: Math.min(to, gone.from) },
      { from: Math.max(from, gone.to), to },
    ])
    .filter(({ from, to }) => from < to);
}
