import { setFlagsFromString } from "node:v8";

/** The rules are many small functions. V8's usual budget stops inlining them about a third of the way through a round. */
export function tuneCompiler(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=2500");
  setFlagsFromString("--max-inlined-bytecode-size-small=100");
  // Most loops here run once or twice, so peeling off a first pass only doubles the code.
  setFlagsFromString("--no-turbo-loop-peeling");
}
