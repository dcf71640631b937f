import { once } from "node:events";
import { basename, dirname, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { watch } from "chokidar";
import { STATUS } from "../results/publish.ts";
import { InputError } from "../scenario/input-error.ts";
import { isFile } from "../scenario/rulebook/shelf.ts";
import { beside, isFolder, namesIn, SCENARIO_NAME, withFilesNamed } from "../studies/find.ts";
import { type RunOptions, runFiles } from "./run-files.ts";
import { OUTDATED } from "./run-study.ts";

/** Editors save in several steps. */
const SETTLE_MILLISECONDS = 100;

/** Runs the scenarios, and again whenever one of their files changes, until it is interrupted. */
export async function watchFiles(paths: readonly string[], options: RunOptions): Promise<number> {
  if (options.shard !== undefined) throw new InputError("--watch can't be combined with --shard.");
  let { open } = options;
  let stop = new AbortController();
  let interrupted = false;
  process.on("SIGINT", () => {
    interrupted = true;
    stop.abort();
  });

  while (!interrupted) {
    stop = new AbortController();
    const watcher = await watchFor(paths, options.set ?? [], stop);
    try {
      await runFiles(paths, { ...options, open }, stop);
      // One tab is enough; the designer reloads it.
      open &&= stop.signal.aborted;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(error.message);
    }
    if (!stop.signal.aborted) {
      if (!options.quiet) console.error("\nWatching for changes. Ctrl-C stops.\n");
      await once(stop.signal, "abort");
    }
    await watcher.close();
    if (stop.signal.reason !== OUTDATED) break;
    await pause(SETTLE_MILLISECONDS);
  }
  return STATUS.interrupted;
}

/** Folders are watched and not files, since many editors save by putting a new file in the old one's place. */
async function watchFor(
  paths: readonly string[],
  set: readonly string[],
  stop: AbortController,
): Promise<{ close(): Promise<void> }> {
  const folders = paths.filter(isFolder).map((folder) => resolve(folder));
  const inFolder = (file: string): boolean => folders.includes(dirname(file)) && SCENARIO_NAME.test(basename(file));
  const given = paths.flatMap((path) =>
    isFolder(path)
      ? namesIn(path)
          .map((name) => resolve(path, name))
          .filter(inFolder)
      : path,
  );
  const inFlags = set.map((typed) => typed.slice(typed.indexOf("=") + 1).trim()).filter(isFile);
  const files = withFilesNamed(given.flatMap((file) => [file, ...inFlags.map((named) => beside(file, named))]));
  const watched = [...folders, ...files.map(dirname)];
  const matters = (path: string): boolean => files.includes(path) || inFolder(path);
  const watcher = watch(watched, {
    depth: 0,
    ignoreInitial: true,
    ignored: (path) => !watched.includes(path) && !matters(path),
  });
  watcher.on("all", (_, path) => matters(path) && stop.abort(OUTDATED));
  watcher.on("error", (error) => console.error(`Some changes may be missed: ${(error as Error).message}`));
  await new Promise<void>((ready) => watcher.once("ready", ready));
  return watcher;
}
