import { Runner } from "../run/runner.ts";
import type { Workers } from "../run/tasks.ts";
import { InputError } from "../scenario/input-error.ts";
import type { Setup } from "../scenario/setup.ts";
import { prepare } from "./prepare.ts";
import { type StudyScenario, WHOLE } from "./study.ts";

/**
 * The setup of one cell of a scenario's results. Trials are played only if the study chose that cell by them, and
 * `startWorkers` is called only then.
 */
export async function cellSetup(scenario: StudyScenario, cell: number, startWorkers = startPool): Promise<Setup> {
  const { layout, metric } = await prepare(scenario);
  const missing = (cells: number): InputError =>
    new InputError(
      `There is no cell ${cell}: ${scenario.file} has ${cells === 1 ? "only cell 0" : `cells 0 to ${cells - 1}`}.`,
    );
  if (layout.setupOf && cell >= layout.cells) throw missing(layout.cells);

  let started: Promise<Workers> | undefined;
  async function runner(): Promise<Runner> {
    started ??= startWorkers();
    return new Runner(await started);
  }

  try {
    if (layout.setupOf) return await layout.setupOf(cell, runner);
    const { played } = await layout.conduct({ scenario, runner: await runner(), metric, share: WHOLE });
    const cells = played.flatMap(({ group }) => group);
    if (cell >= cells.length) throw missing(cells.length);
    return cells[cell].setup;
  } finally {
    await (await started)?.close();
  }
}

async function startPool(): Promise<Workers> {
  const { Pool } = await import("../run/pool.ts");
  return new Pool();
}
