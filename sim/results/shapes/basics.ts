import { z } from "zod";

/** A mean with its 95% interval. Rates are fractions. */
export const estimate = z.object({ mean: z.number(), low: z.number(), high: z.number() });

const verdict = z.enum(["higher", "lower", "no detectable difference"]);

/** A variant less its base. `verdict` allows for the number of comparisons; `within` bounds what it could miss. */
export const difference = estimate.extend({ verdict, within: z.number() });

/** Bin `i` counts the values from `start + i * width` up to, but not including, the next bin's start. */
const histogram = z.object({ start: z.number(), width: z.number(), counts: z.array(z.number()) });

/** A mean among some trials is null when there were none. */
export const metric = z.object({
  mean: z.number().nullable(),
  low: z.number().nullable(),
  high: z.number().nullable(),
  median: z.number().optional(),
  p5: z.number().optional(),
  p95: z.number().optional(),
  histogram: histogram.optional(),
  difference: difference.optional(),
});

export const settings = z.record(z.string(), z.unknown());

export type Metric = z.infer<typeof metric>;
export type Estimate = z.infer<typeof estimate>;
export type Difference = z.infer<typeof difference>;
export type Histogram = z.infer<typeof histogram>;
