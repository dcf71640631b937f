import { renderFiles } from "../reports/index.ts";
import type { Results } from "./results/format.ts";
import { resultsText } from "./results/publish.ts";
import { Pool } from "./run/pool.ts";
import { workersFrom } from "./run/run-files.ts";
import { Runner } from "./run/runner.ts";
import { conduct } from "./studies/conduct.ts";
import { loadStudy } from "./studies/load.ts";
import { type Prepared, prepare } from "./studies/prepare.ts";

export type { Cell, Estimate, Metric, Results } from "./results/format.ts";
export { InputError } from "./scenario/input-error.ts";

/** Each does what the flag of the same name does. */
export interface LoadOptions {
  /** Values by dotted path, such as `{ "rules.ships.cog.hull": 70 }`. `null` deletes. */
  readonly set?: Readonly<Record<string, string | number | boolean | object | null>>;
  readonly seed?: number;
  readonly trials?: number;
  /** Such as `"0.25%"`. */
  readonly precision?: string;
}

export interface RunOptions {
  /** Threads to play on. By default, the cores available. */
  readonly workers?: number;
  /** Stops the run, which then gives what it has, marked `partial`. */
  readonly signal?: AbortSignal;
}

/** A scenario that has been checked. It can be run any number of times. */
export interface Study {
  readonly title: string;
  /** How many cells its results will have. */
  readonly cells: number;
  /** @internal */
  readonly prepared: Prepared;
  /** @internal */
  readonly set: readonly string[];
}

/** Reads and checks a scenario file, or the scenario in a results.json. Rejects with an `InputError`. */
export async function load(
  file: string,
  { set: values = {}, seed, trials, precision }: LoadOptions = {},
): Promise<Study> {
  const set = Object.entries(values).map(
    ([path, value]) => `${path}=${typeof value === "object" ? JSON.stringify(value) : value}`,
  );
  const prepared = await prepare(
    loadStudy(file, { set, seed: seed?.toString(), trials: trials?.toString(), precision }),
  );
  return { title: prepared.scenario.title, cells: prepared.layout.cells, prepared, set };
}

/** Plays a study, and gives what results.json would hold. */
export async function run(study: Study, { workers, signal }: RunOptions = {}): Promise<Results> {
  const pool = new Pool(workersFrom(workers?.toString()));
  const runner = new Runner(pool);
  const unhook = runner.stopOn(signal);
  try {
    return JSON.parse(resultsText(await conduct(study.prepared, runner, study.set)));
  } finally {
    unhook();
    await pool.close();
  }
}

/** The text of report.html, summary.md, results.csv and results.json, by name. */
export async function render(results: Results): Promise<Record<string, string>> {
  return { ...(await renderFiles(results)), "results.json": resultsText(results) };
}
