import { z } from "zod";
import { difference, estimate } from "./basics.ts";

/** One path, changed alone. Each difference is in the headline metric, against the scenario as written. */
const swing = z.object({
  path: z.string(),
  was: z.unknown().optional(),
  changes: z.array(z.object({ value: z.unknown(), difference })),
});

/** A share of the variance, from 0 to 1. Unless `detected`, it can't be told from 0. */
const index = estimate.extend({ detected: z.boolean() });

export const sensitivity = z.object({
  /** The widest swing first. */
  tornado: z.array(swing),
  /** The paths that the screening left behind, measured on fewer trials. */
  screened: z.array(swing),
  /** Sobol's indices, with the paths all varying at once. `ends` are those of a number. */
  indices: z.array(
    z.object({ path: z.string(), ends: z.array(z.unknown()).optional(), first: index, total: index, joint: index }),
  ),
  /** The standard deviation of the headline metric as they vary, less the luck of the dice. */
  spread: z.number(),
  /** Those played for the screening and the indices. */
  trials: z.number(),
});

export type Sensitivity = z.infer<typeof sensitivity>;
export type Swing = z.infer<typeof swing>;
export type SobolIndex = z.infer<typeof index>;
