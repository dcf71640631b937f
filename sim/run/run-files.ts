import type { Output } from "../results/publish.ts";
import type { Flags } from "../scenario/flags.ts";
import { InputError } from "../scenario/input-error.ts";
import { Pool } from "./pool.ts";

const MOST_WORKERS = 1024;

/** The flags of `seatrial run`, as typed. */
export interface RunOptions extends Flags, Output {
  readonly out?: string;
  readonly workers?: string;
  readonly shard?: string;
}

/** Runs every scenario in these files and folders, and gives the exit status. */
export async function runFiles(
  paths: readonly string[],
  options: RunOptions,
  stop = new AbortController(),
): Promise<number> {
  // The workers start while the scenarios load.
  const pool = new Pool(workersFrom(options.workers));
  try {
    const { runEach } = await import("./run-each.ts");
    return await runEach(paths, options, pool, stop);
  } finally {
    await pool.close();
  }
}

export function workersFrom(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= MOST_WORKERS) return Number(typed);
  throw new InputError(`--workers ${typed}: expected a whole number from 1 to ${MOST_WORKERS}.`);
}
