import type { Flags } from "../scenario/flags.ts";
import { InputError } from "../scenario/input-error.ts";
import { loadScenario } from "../scenario/load.ts";
import { findScenarios } from "./find.ts";
import { studyKeys } from "./keys.ts";
import { type Prepared, prepare } from "./prepare.ts";
import type { StudyScenario } from "./study.ts";

/** Loads a scenario that may call for any study. */
export function loadStudy(path: string, { set, seed, trials, precision }: Flags = {}): StudyScenario {
  return loadScenario(path, { set, seed, trials, precision, studyKeys });
}

/** Prepares each scenario that these files and folders hold. The InputError, if any, has the faults of them all. */
export async function prepareFiles(
  paths: readonly string[],
  flags: Flags,
  use: (path: string, study: Prepared) => void,
): Promise<void> {
  const problems: string[] = [];
  for (const path of findScenarios(paths)) {
    try {
      use(path, await prepare(loadStudy(path, flags)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(...new Set(problems));
}
