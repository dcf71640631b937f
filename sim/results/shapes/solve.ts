import { z } from "zod";
import { estimate, metric, settings } from "./basics.ts";

/** What a solver tried, with each target's metric there. A metric is null where it had no cases. */
const probe = z.object({ settings, trials: z.number(), metrics: z.record(z.string(), estimate.nullable()) });

export const solution = z.object({
  settings,
  /** At those settings, on trials that the search never saw. */
  metrics: z.record(z.string(), metric),
  /** `met`: it can't be told from the targets. `between`: the target falls between two values. Else it is the nearest. */
  outcome: z.enum(["met", "between", "out of reach"]),
  /** Whether the fresh trials put every metric at its target, allowing for their luck and the search's. */
  confirmed: z.boolean(),
  targets: z.array(z.object({ metric: z.string(), value: z.number() })),
  /** `was` is the value as written. The ends are given for numbers, and not for other choices. */
  varied: z.array(z.object({ path: z.string(), was: z.unknown().optional(), ends: z.array(z.unknown()).optional() })),
  /** Along one number, each place where the target is reached: the values that can't be told from it or, if `between`, those on either side. */
  crossings: z.array(z.object({ from: z.unknown(), to: z.unknown(), between: z.boolean() })),
  /** The settings that change, as part of a scenario. */
  patch: settings,
  asWritten: probe,
  probes: z.array(probe),
  /** Every trial played, and what a sweep of every value would have played. */
  trials: z.number(),
  sweepTrials: z.number(),
});

export type Solution = z.infer<typeof solution>;
