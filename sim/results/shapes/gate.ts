import { z } from "zod";
import { estimate } from "./basics.ts";

const outcome = z.enum(["pass", "fail", "undecided"]);

export const gate = z.object({
  outcome,
  mostTrials: z.number(),
  checks: z.array(
    z.object({
      metric: z.string(),
      cell: z.number(),
      min: z.number().optional(),
      max: z.number().optional(),
      /** The interval is the one that the gate judged by, which is wider than 95%. Null with no cases. */
      estimate: estimate.nullable(),
      outcome,
    }),
  ),
});

export type Gate = z.infer<typeof gate>;
