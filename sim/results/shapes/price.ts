import { z } from "zod";
import { estimate } from "./basics.ts";

/**
 * Why a figure is no fair price, but only the nearest to one. The type loses even when it is `free`, or when it has as
 * many ships as a side may (`crowded`); it wins until it is `unaffordable`; or its score is `level` whatever it costs.
 */
const priceLimit = z.enum(["free", "crowded", "unaffordable", "level"]);

export const price = estimate.extend({ limit: priceLimit.optional() });

/** The rest of a price study. Its `matrices` are the round robins at list prices and then at fair ones. */
export const pricing = z.object({
  anchor: z.string(),
  budget: z.object({ from: z.number(), to: z.number() }),
  /** How far the mean pairing's score is from a half, on fresh trials. */
  imbalance: z.object({ list: estimate, fair: estimate, change: estimate }),
  /** Where fleets choose their tactics: the first's score in each pairing at fair prices, if neither may run or hold. */
  pitched: z.array(z.object({ fleets: z.array(z.string()), score: estimate })).optional(),
  /** What one more of each costs and is worth aboard the anchor, in gp, from adding `added` of them. */
  extras: z.array(z.object({ name: z.string(), added: z.number(), cost: z.number(), worth: price })),
});

export type PriceLimit = z.infer<typeof priceLimit>;
export type Pricing = z.infer<typeof pricing>;
