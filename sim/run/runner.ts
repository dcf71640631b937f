import { setImmediate } from "node:timers/promises";
import TinyQueue from "tinyqueue";
import { memo } from "../dice/memo.ts";
import type { Survey } from "../results/format.ts";
import type { Setup } from "../scenario/setup.ts";
import type { Keep } from "./counter.ts";
import { Job } from "./job.ts";
import { digest, type Entry, type Ledger, measuresFrom, type Range } from "./ledger.ts";
import { Outlook } from "./outlook.ts";
import { pack } from "./parcel.ts";
import { NO_TRIALS, type Tally } from "./tally.ts";
import type { Workers } from "./tasks.ts";

/** How long a task should take: long enough to leave the main thread idle, short enough to lose little at a stop. */
const TASK_MILLISECONDS = 150;
/** How long a survey may keep this thread from dealing tasks, or from hearing a stop. */
const BUSY_MILLISECONDS = 5;

/** The run was stopped. A request that was under way carries what it had. */
export class Interrupted extends Error {
  constructor(readonly tallies: readonly Tally[] = []) {
    super("interrupted");
  }
}

/** For `catch`: gives `instead` if the run was stopped. */
export function unlessInterrupted<Value>(instead: Value): (error: unknown) => Value {
  return (error) => {
    if (error instanceof Interrupted) return instead;
    throw error;
  };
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
  private readonly outlook = new Outlook();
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

  /** Replays a cell's first trials with a listener. That is done on this thread, since the workers' rules have none. */
  async survey(setup: Setup, trials: number): Promise<Survey> {
    const { survey } = await import("../replay/survey.ts");
    let due = 0;
    return survey(setup, trials, async () => {
      if (performance.now() < due) return;
      await setImmediate();
      if (this.failure) throw this.failure;
      due = performance.now() + BUSY_MILLISECONDS;
    });
  }

  get interrupted(): boolean {
    return this.failure instanceof Interrupted;
  }

  /** Rejects every request, now and to come, with `Interrupted`. */
  interrupt(): void {
    this.fail(new Interrupted());
  }

  /** Interrupts the run when `stop` is aborted. Gives what unhooks it. */
  stopOn(stop?: AbortSignal): () => void {
    const interrupt = (): void => this.interrupt();
    if (stop?.aborted) interrupt();
    stop?.addEventListener("abort", interrupt);
    return () => stop?.removeEventListener("abort", interrupt);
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
    const job = new Job(setups, keep, entry, range.from);
    this.jobs.add(job);
    this.enqueue(job);
    this.dealSoon();
    return job.done.finally(() => this.jobs.delete(job));
  }

  private enqueue(job: Job): void {
    if (job.isWaiting) this.queue.push({ job, reached: job.reached });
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
      const job = this.queue.pop()?.job;
      if (!job) return;
      const turn = job.take(this.queue.length + 1, this.workers.capacity - this.held);
      this.enqueue(job);
      this.send(job, turn).catch((error) => this.fail(error));
    }
  }

  private async send(job: Job, turn: Range): Promise<void> {
    const { setups, keep } = job;
    this.held++;
    const { asked, played, resumed } = this.progress;
    // A study of many cells would lose more in compiling than it gained.
    const isAlone = this.answers.size === 1 && setups.length === 1;
    const long = isAlone && this.outlook.isLong(played, asked - played - resumed);
    const task = { cells: setups.map(pack), keep, ...turn, milliseconds: TASK_MILLISECONDS, long };
    const sent = await this.workers.tally(task);
    this.held--;
    if (this.failure) return;
    const wasQueued = job.isWaiting;
    job.enter(
      turn,
      sent.map((tally) => ({ ...tally, measures: measuresFrom(tally.measures) })),
    );
    if (!wasQueued) this.enqueue(job);
    this.progress.played += sent[0].trials * setups.length;
    this.deal();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const job of this.jobs) job.reject(this.reasonFor(job.entry));
    this.jobs.clear();
  }

  private reasonFor(entry: Entry): unknown {
    return this.interrupted ? new Interrupted(entry.tallies) : this.failure;
  }
}

/** Trials that no study has looked at, a new set for each `set` from 1 to 8,000: for confirming what a search found. */
export function freshTrials(set: number, trials: number): Range {
  const from = set * 2 ** 40;
  return { from, to: from + trials };
}
