import { setFlagsFromString } from "node:v8";
import type { Plan } from "../scenario/plan.ts";

/** How much V8 may inline: the largest function, all of them together, and the rarest call. */
type Budget = readonly [each: number, all: number, frequency: number];

/** The rules are many small functions. V8's own budget stops inlining them about a third of the way through a round. */
const USUAL: Budget = [460, 2500, 0.15];
/** A whole trial as one function is a sixth faster, but takes a good part of a second to compile. */
const WHOLE_TRIAL: Budget = [1500, 30_000, 0.1];
/** A cell that has been played for this long is likely to repay that. */
const LONG_MILLISECONDS = 600;

const histories = new WeakMap<Plan, { milliseconds: number; whole?: Plan }>();
let inForce: Budget | undefined;

export function tuneCompiler(budget = USUAL): void {
  if (budget === inForce) return;
  inForce = budget;
  const [each, all, frequency] = budget;
  setFlagsFromString(`--max-inlined-bytecode-size=${each}`);
  setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${all}`);
  setFlagsFromString(`--max-inlined-bytecode-size-absolute=${2 * all}`);
  setFlagsFromString(`--min-inlining-frequency=${frequency}`);
  setFlagsFromString("--max-inlined-bytecode-size-small=100");
  // Most loops here run once or twice, so peeling off a first pass only doubles the code.
  setFlagsFromString("--no-turbo-loop-peeling");
}

/** Has `play` use these plans or, once they have proved long, the same with each trial compiled whole. */
export function tuned<Result>(plans: readonly Plan[], play: (plans: readonly Plan[]) => Result): Result {
  const past = plans.map((plan) => histories.get(plan) ?? { milliseconds: 0 });
  const long = past.every(({ milliseconds }) => milliseconds >= LONG_MILLISECONDS);
  tuneCompiler(long ? WHOLE_TRIAL : USUAL);
  for (const [at, history] of past.entries()) {
    histories.set(plans[at], history);
    if (long) history.whole ??= withNewEntry(plans[at]);
  }
  const start = performance.now();
  const result = play(past.map(({ whole }, at) => (long && whole) || plans[at]));
  for (const history of past) history.milliseconds += (performance.now() - start) / plans.length;
  return result;
}

/** V8 compiles a function that it has not met afresh, and the code that it has already carries on meanwhile. */
function withNewEntry(given: Plan): Plan {
  // It builds a constant into the code, but not a parameter.
  const plan = given;
  return { measures: plan.measures, outcome: plan.outcome, play: (trial) => plan.play(trial) };
}
