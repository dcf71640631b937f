import manifest from "../../package.json" with { type: "json" };
import type { Results } from "../results/format.ts";
import { InputError } from "../scenario/input-error.ts";
import type { Prepared } from "../studies/prepare.ts";
import type { Share, StudyScenario } from "../studies/study.ts";
import { digest } from "./ledger.ts";

const MOST_SHARDS = 10_000;

export const SHARD_FILE = /^shard-\d+-of-\d+\.jsonl$/;

/** All that a run's results depend on, as a results file gives it. */
export type Recipe = Pick<Results, "version" | "seed" | "scenario">;

/** The first line of a shard's file. The rest is its ledger. */
export interface ShardHeading {
  readonly shard: number;
  readonly of: number;
  readonly recipe: Recipe;
}

export function recipeOf({ file, seed, source }: StudyScenario, set: readonly string[]): Recipe {
  return { version: manifest.version, seed, scenario: { file, set: [...set], source } };
}

/** The same for two runs only if they play the same trials. */
export function identityOf({ version, scenario }: Recipe, share: Share): string {
  return digest(JSON.stringify([version, scenario.source, share]));
}

export function shardFile({ parts, of }: Share): string {
  return `shard-${parts[0]}-of-${of}.jsonl`;
}

export function parseShard(typed: string): Share {
  const [, part, of] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(typed) ?? []).map(Number);
  if (part >= 1 && part <= of && of <= MOST_SHARDS) return { parts: [part], of };
  throw new InputError(`--shard ${typed}: expected i/n, such as 2/8, with i from 1 to n and n at most ${MOST_SHARDS}.`);
}

export function checkShardable({ scenario, layout }: Prepared): void {
  if (layout.adaptive) {
    throw new InputError(
      `${scenario.file}: this study chooses its next cells from its results, so it can't be sharded. Run it without --shard.`,
    );
  }
  if (scenario.precision !== undefined) {
    throw new InputError(
      `${scenario.file}: --shard can't be combined with precision, since no shard can tell when to stop. Give --trials instead.`,
    );
  }
}
