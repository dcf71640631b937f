import { createHash } from "node:crypto";
import { memo } from "../dice/memo.ts";
import type { Measure } from "../scenario/plan.ts";
import type { Tally } from "./tally.ts";

/** Trial numbers from `from` up to, but not including, `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** How far one request for trials has got. */
export interface Entry {
  tallies: readonly Tally[];
  /** What is not in the tallies yet. */
  left: Range[];
}

/** Every request of a run, by a digest of all that its answer depends on. Checkpoints and shards are ledgers. */
export type Ledger = Map<string, Entry>;

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

/** Cells alike share one list. */
export const measuresFrom = memo(1024, (text: string): readonly Measure[] => JSON.parse(text));
