import { z } from "zod";
import { amount, byShape, choice, share, text } from "../scenario/values.ts";

export const budget = amount(1, 1_000_000_000_000);

/** The keys of every study that makes fleets to order. */
export const orderKeys = {
  ships: byShape<"all" | string[]>({ plain: choice(["all"]), list: z.array(text()).min(1) })
    .default("all")
    .describe("The types of ship to field: a list, or `all`."),
  loadout: z
    .looseObject({ archers: share().optional(), marines: share().optional() })
    .default({})
    .describe("Archers and marines as shares of each ship's deck space, and any other keys of a ship."),
  tactic: text().optional().describe("Every fleet's tactic. By default each uses its best against each opponent."),
};
