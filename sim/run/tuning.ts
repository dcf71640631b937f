import { setFlagsFromString } from "node:v8";
import { memo } from "../dice/memo.ts";
import type { Plan } from "../scenario/plan.ts";

/** How much V8 may inline into one function, and the rarest call that it will. */
interface Budget {
  readonly bytes: number;
  readonly frequency: number;
}

/** The rules are many small functions. V8's own budget stops inlining them about a third of the way through a round. */
const USUAL: Budget = { bytes: 2500, frequency: 0.15 };
/** A whole trial as one function is a sixth faster, but takes a good part of a second to compile. */
const WHOLE_TRIAL: Budget = { bytes: 30_000, frequency: 0.1 };

let inForce: Budget | undefined;

/** The flags hold for every thread. */
export function tuneCompiler(long = false): void {
  const budget = long ? WHOLE_TRIAL : USUAL;
  if (budget === inForce) return;
  inForce = budget;
  // This one must never be lowered: V8 aborts if that happens while it is compiling.
  setFlagsFromString("--max-inlined-bytecode-size=1500");
  setFlagsFromString("--max-inlined-bytecode-size-small=100");
  setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${budget.bytes}`);
  setFlagsFromString(`--max-inlined-bytecode-size-absolute=${2 * budget.bytes}`);
  setFlagsFromString(`--min-inlining-frequency=${budget.frequency}`);
  // Most loops here run once or twice, so peeling off a first pass only doubles the code.
  setFlagsFromString("--no-turbo-loop-peeling");
}

/** The same plan, to be compiled again under a long run's budget. Such a run has only the one. */
export const forLongRun: (plan: Plan) => Plan = memo(1, withNewEntry);

/** A new function is compiled afresh, while the code that V8 has carries on. Only a worker's first gains in full. */
function withNewEntry(given: Plan): Plan {
  // It builds a constant into the code, but not a parameter.
  const plan = given;
  return { measures: plan.measures, outcome: plan.outcome, play: (trial) => plan.play(trial) };
}
