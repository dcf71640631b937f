import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { baselineAtWork, playBaseline } from "./baseline.ts";
import { type Bench, figure, type Options } from "./bench.ts";
import { benchScenario, fromRoot, inTurn, lasting, type Run, run, SCRATCH, timed } from "./command.ts";
import { randomDuel } from "./random-duel.ts";

const RANDOM_DUELS = 8;
const CHECKED_TRIALS = 200;

function setFlags(set: readonly string[]): string[] {
  return set.flatMap((setting) => ["--set", setting]);
}

function playOnOneWorker(file: string, trials: number, set: readonly string[] = []): Promise<Run> {
  return run(file, ["--workers", "1", "--trials", `${trials}`, ...setFlags(set)]);
}

function onOneWorker(file: string, seconds: number, set: readonly string[] = []): Promise<Run & { trials: number }> {
  return lasting(seconds, (trials) => playOnOneWorker(file, trials, set));
}

/** Trials a second, and the baseline's and the ratio if it can play the file. */
async function ratesOf({ seconds, baseline, tries }: Options, file: string): Promise<number[]> {
  const ours = await onOneWorker(file, seconds);
  const theirs =
    baseline && (await lasting(seconds / 2, (trials) => playBaseline(baseline, file, trials)).catch(() => null));
  if (!theirs) return [ours.trials / ours.seconds];
  const [base, own, ratio] = await inTurn(
    () => baselineAtWork(baseline, file, theirs.trials),
    () => playOnOneWorker(file, ours.trials),
    tries,
  );
  return [ours.trials / own, theirs.trials / base, (ratio * ours.trials) / theirs.trials];
}

async function bytesATrial(file: string, set: readonly string[] = []): Promise<string> {
  const flags = ["--expose-gc", "--min-semi-space-size=1024", "--max-semi-space-size=1024"];
  const { stdout } = await timed(process.execPath, [...flags, fromRoot("bench/dist/allocation.js"), file, ...set]);
  return figure(Math.round(Number(stdout)));
}

async function checked(
  { checksums }: Options,
  name: string,
  file: string,
  set: readonly string[] = [],
): Promise<string> {
  return checksums.verdict(name, (await run(file, ["--trials", `${CHECKED_TRIALS}`, ...setFlags(set)])).results);
}

async function* rates(
  options: Options,
  files: readonly [name: string, file: string][],
  onRecord: boolean,
): ReturnType<Bench> {
  const ratios: number[] = [];
  yield ["scenario", "trials/s", "bytes/trial", "baseline/s", "ratio", "checksum"];
  for (const [name, file] of files) {
    const [rate, base, ratio] = await ratesOf(options, file);
    if (ratio) ratios.push(ratio);
    const comparison = ratio ? [figure(base), figure(ratio)] : ["", ""];
    yield [
      name,
      figure(rate),
      await bytesATrial(file),
      ...comparison,
      onRecord ? await checked(options, name, file) : "",
    ];
  }
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  if (ratios.length > 1) yield ["geometric mean", "", "", "", figure(mean)];
}

function stored(...names: string[]): Bench {
  return (options) =>
    rates(
      options,
      names.map((name) => [name, benchScenario(name)]),
      true,
    );
}

export const duels = stored("raid", "ram", "fire", "artillery");
export const voyages = stored("days", "watches");
export const others = stored("hold", "drawn", "sailing-raid", "convoy");

export const randomDuels: Bench = (options) => {
  const files = Array.from({ length: RANDOM_DUELS }, (_, number): [string, string] => {
    const file = join(SCRATCH, `duel-${number}.yaml`);
    writeFileSync(file, stringify(randomDuel(options.seed, number)));
    return [`duel ${number}`, file];
  });
  return rates(options, files, false);
};

export async function* fleets(options: Options): ReturnType<Bench> {
  const file = benchScenario("fleets");
  yield ["ships a side", "trials/s", "bytes/trial", "rounds", "ns/ship-round", "checksum"];
  for (const each of [1, 10, 100]) {
    const set = [`params.each=${each}`, `params.twice=${2 * each}`];
    const { trials, seconds, results } = await onOneWorker(file, options.seconds, set);
    const rounds = results.cells[0].metrics.rounds.mean ?? 0;
    const cost = (1e9 * seconds) / (trials * rounds * 10 * each);
    const sum = await checked(options, `fleets-${5 * each}`, file, set);
    yield [`${5 * each}`, figure(trials / seconds), await bytesATrial(file, set), figure(rounds), figure(cost), sum];
  }
}
