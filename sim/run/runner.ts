import TinyQueue from "tinyqueue";
import { memo } from "../dice/memo.ts";
import type { Survey } from "../results/format.ts";
import type { Setup } from "../scenario/setup.ts";
import type { Keep } from "./counter.ts";
import { digest, type Entry, type Ledger, measuresFrom, type Range } from "./ledger.ts";
import { pack } from "./parcel.ts";
import { addTallies, NO_TRIALS, type Tally } from "./tally.ts";
import type { Workers } from "./tasks.ts";

/** How long a task should take: long enough to leave the main thread idle, short enough to lose little at a stop. */
const TASK_MILLISECONDS = 150;
/** A request is played in at least this many turns, so that a stopped study is evenly filled. */
const TURNS = 3;
/** But a turn with fewer trials would not be worth its messages. */
const LEAST_TURN = 1000;
/** Until a cell's pace is known. The worker hands back what it has no time for. */
const FIRST_TURN = 32_768;

/** The run was stopped. A request that was under way carries what it had. */
export class Interrupted extends Error {
  constructor(readonly tallies: readonly Tally[] = []) {
    super("interrupted");
  }
}

interface Job {
  readonly setups: readonly Setup[];
  readonly keep: Keep;
  readonly entry: Entry;
  /** The ranges that no worker holds. */
  readonly waiting: Range[];
  readonly longestTurn: number;
  /** The trials that the next task should have. */
  turn: number;
  /** The trial number that it would have reached, were its trials played in order. */
  reached: number;
  resolve(tallies: readonly Tally[]): void;
  reject(error: unknown): void;
}

const bookDigest = memo(64, digest);

/**
 * Plays trials for studies. Ask for many at once: they share the workers, breadth first. Everything played goes in the
 * ledger, and a request that is there already is answered from it, so a study resumes just by being run again.
 */
export class Runner {
  /** Trials so far, counting every cell. Those `resumed` were in the ledger already. */
  readonly progress = { asked: 0, played: 0, resumed: 0 };
  private readonly answers = new Map<string, Promise<readonly Tally[]>>();
  private readonly jobs = new Set<Job>();
  private readonly queue = new TinyQueue<{ job: Job; reached: number }>([], (a, b) => a.reached - b.reached);
  private readonly surveys: ((error: Error) => void)[] = [];
  private held = 0;
  private dealing = false;
  private failure?: Error;

  constructor(
    private readonly workers: Workers,
    readonly ledger: Ledger = new Map(),
  ) {}

  /** One tally for each setup. The first is the base; any others are paired with it, trial by trial. */
  play(setups: readonly Setup[], { from, to }: Range, keep: Keep = {}): Promise<readonly Tally[]> {
    const cells = setups.map(pack).map(({ book, rest }) => bookDigest(book) + rest);
    const key = digest(JSON.stringify([cells, from, to, keep.only, keep.batched]));
    const answer = this.answers.get(key) ?? this.begin(key, setups, { from, to }, keep);
    this.answers.set(key, answer);
    return answer;
  }

  /** Replays a cell's first trials with a listener. That slows the workers' code, so it comes after all other play. */
  survey(setup: Setup, trials: number): Promise<Survey> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.surveys.push(reject);
      this.workers.survey({ cell: pack(setup), trials }).then(resolve, reject);
    });
  }

  get interrupted(): boolean {
    return this.failure instanceof Interrupted;
  }

  /** Rejects every request, now and to come, with `Interrupted`. */
  interrupt(): void {
    this.fail(new Interrupted());
  }

  private async begin(key: string, setups: readonly Setup[], range: Range, keep: Keep): Promise<readonly Tally[]> {
    const trials = range.to - range.from;
    const entry = this.ledger.get(key) ?? { tallies: setups.map(() => NO_TRIALS), left: trials > 0 ? [range] : [] };
    this.ledger.set(key, entry);
    const played = entry.tallies[0].trials;
    this.progress.asked += trials * setups.length;
    this.progress.resumed += played * setups.length;
    if (entry.left.length === 0) return entry.tallies;
    if (this.failure) throw this.reasonFor(entry);
    return new Promise((resolve, reject) => {
      const job: Job = {
        setups,
        keep,
        entry,
        waiting: [...entry.left],
        longestTurn: Math.max(LEAST_TURN, Math.ceil(trials / TURNS)),
        turn: FIRST_TURN,
        reached: range.from + played,
        resolve,
        reject,
      };
      this.jobs.add(job);
      this.queue.push({ job, reached: job.reached });
      this.dealSoon();
    });
  }

  /** Waits a moment, so that requests made together are all in the queue before any is dealt. */
  private dealSoon(): void {
    if (this.dealing) return;
    this.dealing = true;
    queueMicrotask(() => {
      this.dealing = false;
      this.deal();
    });
  }

  private deal(): void {
    while (this.held < this.workers.capacity && !this.failure) {
      const sharers = Math.ceil((this.workers.capacity - this.held) / this.queue.length);
      const job = this.queue.pop()?.job;
      const range = job?.waiting.pop();
      if (!job || !range) return;
      const trials = Math.min(job.turn, job.longestTurn, Math.ceil((range.to - range.from) / sharers));
      const task = { from: range.from, to: range.from + trials };
      job.waiting.push(...without([range], task));
      job.reached += trials;
      if (job.waiting.length > 0) this.queue.push({ job, reached: job.reached });
      this.held++;
      this.send(job, task).catch((error) => this.fail(error));
    }
  }

  private async send(job: Job, { from, to }: Range): Promise<void> {
    const { entry, setups, keep } = job;
    const task = { cells: setups.map(pack), keep, from, to, milliseconds: TASK_MILLISECONDS };
    const sent = await this.workers.tally(task);
    this.held--;
    if (this.failure) return;
    const { trials } = sent[0];
    const tallies = sent.map((tally) => ({ ...tally, measures: measuresFrom(tally.measures) }));
    entry.tallies = addTallies(entry.tallies, tallies);
    entry.left = without(entry.left, { from, to: from + trials });
    this.progress.played += trials * setups.length;

    if (from + trials < to) {
      job.turn = trials;
      job.reached -= to - from - trials;
      if (job.waiting.length === 0) this.queue.push({ job, reached: job.reached });
      job.waiting.push({ from: from + trials, to });
    } else if (trials >= job.turn) {
      job.turn = Math.ceil(trials * 1.5);
    }
    if (entry.left.length === 0) {
      this.jobs.delete(job);
      job.resolve(entry.tallies);
    }
    this.deal();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const job of this.jobs) job.reject(this.reasonFor(job.entry));
    for (const reject of this.surveys) reject(this.failure);
    this.jobs.clear();
  }

  private reasonFor(entry: Entry): unknown {
    return this.interrupted ? new Interrupted(entry.tallies) : this.failure;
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

/** Trials that no study has looked at, a new set for each `set` from 1 to 8,000: for confirming what a search found. */
export function freshTrials(set: number, trials: number): Range {
  const from = set * 2 ** 40;
  return { from, to: from + trials };
}
