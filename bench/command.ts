import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Results } from "../sim/results/format.ts";

/** A path from the top of the checkout. The benchmarks are built into bench/dist. */
export function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function benchScenario(name: string): string {
  return fromRoot(`bench/scenarios/${name}.yaml`);
}

export const SCRATCH = mkdtempSync(join(tmpdir(), "seatrial-bench-"));

export interface Timed {
  readonly seconds: number;
  readonly stdout: string;
}

export async function timed(program: string, args: readonly string[]): Promise<Timed> {
  const started = performance.now();
  const { stdout } = await promisify(execFile)(program, args, { maxBuffer: Infinity });
  return { seconds: (performance.now() - started) / 1000, stdout };
}

export function seatrial(args: readonly string[], nodeFlags: readonly string[] = []): Promise<Timed> {
  return timed(process.execPath, [...nodeFlags, fromRoot("dist/cli.js"), ...args]);
}

export interface Run extends Timed {
  readonly results: Results;
  readonly folder: string;
}

/** The whole `run` command, report included. */
export async function run(file: string, args: readonly string[] = [], nodeFlags: readonly string[] = []): Promise<Run> {
  const folder = mkdtempSync(join(SCRATCH, "run-"));
  const took = await seatrial(["run", file, "--out", folder, "--quiet", ...args], nodeFlags);
  return { ...took, folder, results: JSON.parse(readFileSync(join(folder, "results.json"), "utf8")) };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The middle of several tries, for commands that take less than a second. */
export async function medianSeconds(command: () => Promise<Timed>, tries = 11): Promise<number> {
  const seconds: number[] = [];
  while (seconds.length < tries) seconds.push((await command()).seconds);
  return median(seconds);
}

/** The seconds that two commands take, and their ratio. They take turns, since a shared machine's speed drifts. */
export async function inTurn(
  first: () => Promise<Timed>,
  second: () => Promise<Timed>,
  tries: number,
): Promise<[first: number, second: number, ratio: number]> {
  const pairs: number[][] = [];
  while (pairs.length < tries) pairs.push([(await first()).seconds, (await second()).seconds]);
  return [median(pairs.map(([a]) => a)), median(pairs.map(([, b]) => b)), median(pairs.map(([a, b]) => a / b))];
}

/** Plays more and more trials, until one go lasts `seconds`. */
export async function lasting<Go extends Timed>(
  seconds: number,
  play: (trials: number) => Promise<Go>,
): Promise<Go & { trials: number }> {
  let trials = 100;
  const idle = (await play(1)).seconds;
  for (;;) {
    const go = await play(trials);
    if (go.seconds >= seconds) return { ...go, trials };
    trials = Math.ceil(trials * Math.min(40, (1.15 * seconds) / Math.max(0.01, go.seconds - idle)));
  }
}

/** Only the means, so that the sum follows the rules and the dice and not the wording. */
export function checksum({ cells }: Results): string {
  const means = cells.map(({ metrics }) => Object.values(metrics).map(({ mean }) => mean));
  return createHash("sha256").update(JSON.stringify(means)).digest("hex").slice(0, 8);
}
