import { join, parse } from "node:path";
import { FILE_NAMES, openPage, type Published, printFindings, STATUS, statusOf } from "../results/publish.ts";
import { checkWritable, writeFiles } from "../results/write.ts";
import { InputError } from "../scenario/input-error.ts";
import { prepareFiles } from "../studies/load.ts";
import type { Prepared } from "../studies/prepare.ts";
import type { Checkpoint } from "./checkpoint.ts";
import type { RunOptions } from "./run-files.ts";
import { OUTDATED, runShard, runStudy } from "./run-study.ts";
import { checkShardable, parseShard } from "./shard.ts";
import type { Workers } from "./tasks.ts";

const OUT = "out";
const INDEX = "index.html";
/** Ctrl-C, a scheduler's time limit, and a terminal that closes. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Refuses whatever can be refused, and only then plays the scenarios in turn. Gives the exit status. */
export async function runEach(
  paths: readonly string[],
  options: RunOptions,
  workers: Workers,
  stop: AbortController,
): Promise<number> {
  const { out, quiet, set = [] } = options;
  const share = options.shard === undefined ? undefined : parseShard(options.shard);
  if (share && (options.json || options.open)) {
    throw new InputError("A shard has no results of its own, so give --json and --open to seatrial merge.");
  }
  const studies: Prepared[] = [];
  const files: string[] = [];
  await prepareFiles(paths, options, (file, study) => {
    if (share) checkShardable(study);
    studies.push(study);
    files.push(file);
  });
  const several = studies.length > 1;
  const names = folderNames(studies);
  const folders = names.map((name) => (several ? join(out ?? OUT, name) : (out ?? join(OUT, name))));
  if (several) await checkWritable(out ?? OUT, [INDEX]);
  for (const folder of folders) await checkWritable(folder, FILE_NAMES);

  const published: Published[] = [];
  const finished: Checkpoint[] = [];
  const interrupt = (): void => stop.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    for (const [at, study] of studies.entries()) {
      if (stop.signal.aborted) break;
      const sitting = {
        study,
        folder: folders[at],
        workers,
        set,
        quiet,
        stop: stop.signal,
        finished: at < studies.length - 1 ? finished : undefined,
      };
      const done = share ? await runShard(sitting, share) : await runStudy(sitting);
      if (typeof done === "string" && !quiet) console.log(`Shard: ${done}`);
      if (typeof done !== "object") continue;
      if (at > 0 && !quiet && !options.json) console.log();
      published.push(done);
      await printFindings(done, options, files[at]);
    }
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }

  if (!stop.signal.aborted || stop.signal.reason === OUTDATED) await Promise.all(finished.map((one) => one.discard()));
  const texts = published.map(({ text }) => text.trimEnd());
  if (options.json && texts.length > 0) console.log(several ? `[${texts.join(",\n")}]` : texts[0]);
  if (stop.signal.aborted) return STATUS.interrupted;
  if (share) return STATUS.done;
  const page = several ? await writeIndex(out ?? OUT, names, published) : published[0].report;
  if (several && !quiet && !options.json) console.log(`\nIndex: ${page}`);
  if (options.open) await openPage(page);
  return Math.max(...published.map(({ results }) => statusOf(results)));
}

/** Each file's stem, numbered where two would share a folder, even on a disk that ignores case. */
function folderNames(studies: readonly Prepared[]): string[] {
  const stems = studies.map(({ scenario }) => parse(scenario.file).name.replace(/^\.+$/, "scenario"));
  const taken = new Set([INDEX]);
  return stems.map((stem) => {
    let name = stem;
    for (let again = 2; taken.has(name.toLowerCase()) || (name !== stem && stems.includes(name)); again++)
      name = `${stem}-${again}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

async function writeIndex(folder: string, names: readonly string[], published: readonly Published[]): Promise<string> {
  const { renderIndex } = await import("../../reports/index.ts");
  await writeFiles(folder, {
    [INDEX]: renderIndex(published.map(({ results }, at) => ({ folder: names[at], results }))),
  });
  return join(folder, INDEX);
}
