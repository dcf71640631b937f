import type { Keep } from "./counter.ts";
import type { Parcel } from "./parcel.ts";
import type { Sums } from "./tally.ts";

/** A range of trial numbers for a base cell and all its variants. */
export interface TallyTask {
  readonly cells: readonly Parcel[];
  readonly keep: Keep;
  readonly from: number;
  readonly to: number;
  /** When this is up, the worker hands in what it has. */
  readonly milliseconds: number;
  /** Whether this is the run's only request, and enough of it is left to repay slower compiling. */
  readonly long: boolean;
}

/** A tally with its measures as JSON, so that the main thread reads each list once and not once a task. */
export interface SentTally {
  readonly trials: number;
  readonly measures: string;
  readonly sums: readonly Sums[];
}

/** Whoever does the tasks. */
export interface Workers {
  /** How many tasks they can hold at once. */
  readonly capacity: number;
  tally(task: TallyTask): Promise<SentTally[]>;
  close(): Promise<void>;
}
