import type { z } from "zod";
import { byShape, flag, keys, text } from "../../scenario/values.ts";
import { budget, orderKeys } from "../order-keys.ts";

export interface Budgets {
  readonly from: number;
  readonly to: number;
}

export const price = keys({
  ...orderKeys,
  budget: byShape<Budgets>({
    plain: budget.transform((middle) => ({ from: Math.round((middle * 2) / 3), to: Math.round((middle * 4) / 3) })),
    map: keys({ from: budget, to: budget }),
  }).describe("The span of budgets, in gp. One number stands for a third either side of it."),
  anchor: text().optional().describe("The type that keeps its list price. By default the first."),
  extras: flag().default(true).describe("Whether to value troops, engines and a crew grade too, aboard the anchor."),
});

export type PriceKeys = z.output<typeof price>;
