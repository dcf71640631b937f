import { setFlagsFromString } from "node:v8";
import type { Plan } from "../scenario/plan.ts";

/** Until a thread has played for this long, quick compiling matters more than quick code. */
const WARM_MILLISECONDS = 700;

const warmPlans = new WeakMap<Plan, Plan>();
let firstPlayed: number | undefined;

/** The rules are many small functions. V8's usual budget stops inlining them about a third of the way through a round. */
export function tuneCompiler(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=2500");
  setFlagsFromString("--max-inlined-bytecode-size-small=100");
  // Most loops here run once or twice, so peeling off a first pass only doubles the code.
  setFlagsFromString("--no-turbo-loop-peeling");
}

/**
 * The same plan. Once the run has proved long, its trials start from a function that V8 has not compiled yet, and may
 * inline a whole trial into. The code that it has already carries on meanwhile.
 */
export function tuned(plan: Plan): Plan {
  firstPlayed ??= performance.now();
  if (performance.now() - firstPlayed < WARM_MILLISECONDS) return plan;
  const warm = warmPlans.get(plan) ?? inlinedWhole(plan);
  warmPlans.set(plan, warm);
  return warm;
}

function inlinedWhole(given: Plan): Plan {
  setFlagsFromString("--max-inlined-bytecode-size=1500");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=30000");
  setFlagsFromString("--max-inlined-bytecode-size-absolute=50000");
  setFlagsFromString("--min-inlining-frequency=0.1");
  // V8 builds a constant into the code, but not a parameter.
  const plan = given;
  return { measures: plan.measures, outcome: plan.outcome, play: (trial) => plan.play(trial) };
}
