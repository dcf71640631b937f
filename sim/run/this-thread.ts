import type { Workers } from "./tasks.ts";
import { tally } from "./worker.ts";

/** Does the workers' tasks on the calling thread, for runs too small to be worth a pool. */
export const thisThread: Workers = { capacity: 1, tally, close: async () => {} };
