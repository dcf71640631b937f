import { z } from "zod";
import { difference, estimate, settings } from "./basics.ts";

/** Each path of a sweep, with its values in order. A cell's `settings` has one value for each. */
export const sweep = z.array(z.object({ path: z.string(), values: z.array(z.unknown()) }));

/** One round robin, for each combination of swept settings and variant. */
export const matrix = z.object({
  settings,
  variant: z.string().nullable(),
  entries: z.array(
    z.object({
      name: z.string(),
      /** What it fields, in words: "4 × cog, 1 archer, 3 marines". */
      fields: z.string(),
      cost: z.number(),
      /** Elo points about a mean of 0. */
      rating: estimate,
      meanScore: estimate,
      /** Its share of the equilibrium mix. */
      mix: estimate,
      dominatedBy: z.array(z.string()),
    }),
  ),
  /** Row against column, in the order of `entries`; null on the diagonal. `tactic` is the row's, if it chose one. */
  scores: z.array(z.array(estimate.extend({ tactic: z.string().optional() }).nullable())),
  /** Each name beats the next beyond noise, and the last beats the first. */
  cycles: z.array(z.array(z.string())),
});

/** Each flipped ruling, the one that moves the headline metric most first. `cell` holds its metrics. */
export const audit = z.array(
  z.object({ ruling: z.string(), from: z.string(), to: z.string(), cell: z.number(), difference }),
);

export type Matrix = z.infer<typeof matrix>;
