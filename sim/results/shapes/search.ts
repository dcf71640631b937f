import { z } from "zod";
import { difference, estimate, settings } from "./basics.ts";

/** A fleet in a search, as it did on fresh trials. */
const contender = z.object({
  /** As a scenario would give it. Absent for the designer's own. */
  fleet: settings.optional(),
  /** In words, with its tactics. */
  fields: z.string(),
  cost: z.number(),
  /** Gold lost in the mean fight. */
  lost: z.number(),
  score: estimate,
  against: z.array(estimate),
  /** Its score less that of the designer's own fleet. */
  lead: difference.optional(),
});

export const search = z.object({
  fleet: z.string(),
  budget: z.number(),
  against: z.array(z.string()),
  /** How many builds were tried, the trials spent, and those of playing every build as long as the best were. */
  builds: z.number(),
  trials: z.number(),
  fullSweep: z.number(),
  best: z.array(contender),
  own: contender.optional(),
  /** The best reply to the first of `best`, then to that reply, and so on. `backTo` counts that first build as 0. */
  counters: z
    .object({
      /** The fleet that the first of `best` met, in words. */
      start: z.string(),
      chain: z.array(contender),
      ending: z.enum(["unbeaten", "cycle", "open"]),
      backTo: z.number().optional(),
    })
    .optional(),
});

export type Contender = z.infer<typeof contender>;
export type Search = z.infer<typeof search>;
