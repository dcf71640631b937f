import type { MeasureInfo } from "../results/format.ts";

/** How one metric is read from the outcomes of trials. */
export interface Measure extends MeasureInfo {
  readonly name: string;
  /** Where each trial leaves its whole number for this metric. Measures may share a slot. */
  readonly slot: number;
  /** How many of those whole units make 1: 2 for a score in half wins, 3 for a share of three ships. */
  readonly scale: number;
  /**
   * For a mean among some trials, or a share of a drawn number of ships: the slot that counts each trial's cases.
   * The metric is then the sum of `slot` over the sum of `per`, over `scale`. A trial with no cases leaves 0 in both.
   */
  readonly per?: number;
  /** Whether to keep the distribution. With `per`, that slot holds 0 or 1, and only trials with a case count. */
  readonly spread?: boolean;
}

/** One cell, compiled. */
export interface Plan {
  readonly measures: readonly Measure[];
  /** The last trial's whole numbers, by slot. They may be negative, and stay within 2^45 of 0. */
  readonly outcome: Float64Array;
  /** Plays a trial into `outcome`. The result depends only on the setup, its seed and `trial`. */
  play(trial: number): void;
}
