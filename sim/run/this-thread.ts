import type { Workers } from "./tasks.ts";
import { survey, tally } from "./worker.ts";

/** Does the workers' tasks on the calling thread, for runs too small to be worth a pool. */
export const thisThread: Workers = { capacity: 1, tally, survey, close: async () => {} };
