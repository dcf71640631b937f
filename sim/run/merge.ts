import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { FILE_NAMES, type Output, openPage, printFindings, statusOf, writeResults } from "../results/publish.ts";
import { checkWritable } from "../results/write.ts";
import { InputError } from "../scenario/input-error.ts";
import { conduct } from "../studies/conduct.ts";
import { namesIn } from "../studies/find.ts";
import { loadStudy } from "../studies/load.ts";
import { prepare } from "../studies/prepare.ts";
import type { StudyScenario } from "../studies/study.ts";
import { listed } from "../words/phrases.ts";
import type { Ledger } from "./ledger.ts";
import { readLedger } from "./ledger-file.ts";
import { Runner } from "./runner.ts";
import { identityOf, type Recipe, SHARD_FILE, type ShardHeading } from "./shard.ts";
import { thisThread } from "./this-thread.ts";

interface Shard extends ShardHeading {
  readonly path: string;
  readonly ledger: Ledger;
}

/** Conducts the study again, with every request answered from the shards' ledgers. Gives the exit status. */
export async function mergeShards(folders: readonly string[], out: string, output: Output): Promise<number> {
  const shards = await readShards(folders);
  const { recipe, of } = checkShards(shards);
  await checkWritable(out, FILE_NAMES);
  const study = await prepare(await scenarioFrom(recipe));
  const runner = new Runner(thisThread, new Map(shards.flatMap(({ ledger }) => [...ledger])));
  const share = { parts: Array.from({ length: of }, (_, at) => at + 1), of };
  const results = await conduct(study, runner, recipe.scenario.set, share);
  const published = await writeResults(out, results);
  await printFindings(published, output);
  if (output.json) console.log(published.text.trimEnd());
  if (output.open) await openPage(published.report);
  return statusOf(results);
}

async function readShards(folders: readonly string[]): Promise<Shard[]> {
  const shards: Shard[] = [];
  const problems: string[] = [];
  for (const folder of folders) {
    const paths = SHARD_FILE.test(basename(folder))
      ? [folder]
      : namesIn(folder)
          .filter((name) => SHARD_FILE.test(name))
          .map((name) => join(folder, name));
    if (paths.length === 0) {
      problems.push(
        `${folder}: holds no finished shard. Shards are written by seatrial run --shard i/n; run a stopped one again.`,
      );
    }
    for (const path of paths) {
      const found = await readLedger<ShardHeading>(path);
      if (found?.heading.recipe) shards.push({ ...found.heading, path, ledger: found.ledger });
      else problems.push(`${path}: this shard is damaged or can't be read. Copy it or run it again.`);
    }
  }
  if (problems.length > 0) throw new InputError(...problems);
  return shards;
}

/** Names every foreign, repeated and missing shard. Gives the first shard of the run. */
function checkShards(shards: readonly Shard[]): Shard {
  const runs = new Map<string, Shard[]>();
  for (const shard of shards) {
    const identity = identityOf(shard.recipe, { parts: [], of: shard.of });
    runs.set(identity, [...(runs.get(identity) ?? []), shard]);
  }
  const run = [...runs.values()].reduce((most, next) => (next.length > most.length ? next : most));
  const [{ of, recipe, path }] = run;
  const problems = shards
    .filter((shard) => !run.includes(shard))
    .map(
      (shard) =>
        `${shard.path}: shard ${shard.shard}/${shard.of} is foreign: it has another ${differenceBetween(shard, run[0])} than ${path}.`,
    );
  const missing: string[] = [];
  for (let number = 1; number <= of; number++) {
    const copies = run.filter(({ shard }) => shard === number).map((shard) => shard.path);
    if (copies.length === 0) missing.push(`${number}/${of}`);
    if (copies.length > 1) problems.push(`Shard ${number}/${of} is repeated: ${listed(copies)}. Keep one.`);
  }
  if (missing.length > 0) {
    problems.push(
      `${missing.length > 1 ? "Shards" : "Shard"} ${listed(missing)} of ${recipe.scenario.file} ${missing.length > 1 ? "are" : "is"} missing.`,
    );
  }
  if (recipe.version !== manifest.version) {
    problems.push(
      `${path}: written by seatrial ${recipe.version}, and this is ${manifest.version}. Merge with the version that ran it.`,
    );
  }
  if (problems.length > 0) throw new InputError(...problems);
  return run.reduce((first, shard) => (shard.shard < first.shard ? shard : first));
}

function differenceBetween({ recipe: a, of }: Shard, { recipe: b, of: otherOf }: Shard): string {
  if (a.version !== b.version) return "version of seatrial";
  if (a.seed !== b.seed) return "seed";
  if (a.scenario.source.trials !== b.scenario.source.trials) return "number of trials";
  return of === otherOf ? "scenario" : "number of shards";
}

/** A recipe is the part of a results file that the loader reads. */
async function scenarioFrom(recipe: Recipe): Promise<StudyScenario> {
  const folder = await mkdtemp(join(tmpdir(), "seatrial-"));
  try {
    await writeFile(join(folder, "recipe.json"), JSON.stringify(recipe));
    return loadStudy(join(folder, "recipe.json"));
  } finally {
    await rm(folder, { recursive: true });
  }
}
