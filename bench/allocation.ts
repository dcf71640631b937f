// Prints the bytes that one trial of a scenario allocates. It needs --expose-gc and a young generation too big to fill.

import { tuneCompiler } from "../sim/run/tuning.ts";
import { compile } from "../sim/scenario/compile.ts";
import { loadScenario } from "../sim/scenario/load.ts";

const WARM_UP_MILLISECONDS = 2500;
const MOST_TRIALS = 100_000;

const [file, ...set] = process.argv.slice(2);
const setup = loadScenario(file, { set }).setup();
tuneCompiler();
const plan = compile(setup);

function play(from: number, to: number): void {
  for (let trial = from; trial < to; trial++) plan.play(trial);
}

const started = performance.now();
let played = 0;
for (; performance.now() - started < WARM_UP_MILLISECONDS; played += 100) play(played, played + 100);

const trials = Math.min(MOST_TRIALS, played);
globalThis.gc?.();
const before = process.memoryUsage().heapUsed;
play(played, played + trials);
console.log((process.memoryUsage().heapUsed - before) / trials);
