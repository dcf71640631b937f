import { join } from "node:path";
import { type Published, writeResults } from "../results/publish.ts";
import { writeFiles } from "../results/write.ts";
import { conduct } from "../studies/conduct.ts";
import type { Prepared } from "../studies/prepare.ts";
import { type Share, WHOLE } from "../studies/study.ts";
import { Checkpoint } from "./checkpoint.ts";
import { keepHeapSmall } from "./chores.ts";
import { ledgerText } from "./ledger-file.ts";
import { showProgress } from "./progress.ts";
import { Runner, unlessInterrupted } from "./runner.ts";
import { identityOf, recipeOf, type ShardHeading, shardFile } from "./shard.ts";
import type { Workers } from "./tasks.ts";

/** One scenario's turn on the workers. */
export interface Sitting {
  readonly study: Prepared;
  readonly folder: string;
  readonly workers: Workers;
  readonly set: readonly string[];
  readonly quiet?: boolean;
  readonly stop: AbortSignal;
  /** Where other scenarios follow, a finished checkpoint is saved and put here, in case one of those is stopped. */
  readonly finished?: Checkpoint[];
}

/** The reason for a stop when the scenario has been edited, so that what was played is of no more use. */
export const OUTDATED = Symbol("outdated");

/** Plays a study and writes its files, which are partial if it was stopped. Writes none if it is outdated. */
export function runStudy(sitting: Sitting): Promise<Published | undefined> {
  return checkpointed(sitting, WHOLE, async (runner, endPlay) => {
    const conducting = conduct(sitting.study, runner, sitting.set);
    // The report's code loads while the workers play.
    const [results] = await Promise.all([conducting, import("../../reports/index.ts")]);
    endPlay();
    return sitting.stop.reason === OUTDATED ? undefined : writeResults(sitting.folder, results);
  });
}

/** Plays one shard of a study, and gives the path of its file, unless it was stopped. */
export function runShard(sitting: Sitting, share: Share): Promise<string | undefined> {
  const { study, folder, set } = sitting;
  return checkpointed(sitting, share, async (runner) => {
    await study.layout.conduct({ ...study, runner, share }).catch(unlessInterrupted(undefined));
    if (runner.interrupted) return undefined;
    const heading: ShardHeading = { shard: share.parts[0], of: share.of, recipe: recipeOf(study.scenario, set) };
    await writeFiles(folder, { [shardFile(share)]: ledgerText(heading, runner.ledger) });
    return join(folder, shardFile(share));
  });
}

/** The checkpoint goes only when `work` has finished, files and all. */
async function checkpointed<Done>(
  { study, folder, workers, set, quiet, stop, finished }: Sitting,
  share: Share,
  work: (runner: Runner, endPlay: () => void) => Promise<Done>,
): Promise<Done> {
  const checkpoint = await Checkpoint.open(folder, identityOf(recipeOf(study.scenario, set), share));
  if (checkpoint.ledger.size > 0 && !quiet) console.error(`Resuming ${study.scenario.file} from its checkpoint.`);
  const runner = new Runner(workers, checkpoint.ledger);
  const unhook = runner.stopOn(stop);
  const endSweeping = keepHeapSmall();
  const endProgress = quiet ? undefined : showProgress(runner);

  function endPlay(): void {
    endProgress?.();
    endSweeping();
    unhook();
  }

  let isOver = false;
  try {
    const done = await work(runner, endPlay);
    isOver = !runner.interrupted || stop.reason === OUTDATED;
    return done;
  } finally {
    endPlay();
    if (!isOver) {
      if (await checkpoint.keep()) console.error("Stopped. The same command will go on from here.");
    } else if (finished) {
      await checkpoint.keep();
      finished.push(checkpoint);
    } else {
      await checkpoint.discard();
    }
  }
}
