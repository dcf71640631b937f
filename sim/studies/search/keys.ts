import { z } from "zod";
import { byShape, flag, keys, text } from "../../scenario/values.ts";
import { budget, orderKeys } from "../order-keys.ts";

const names = z.array(text()).min(1);

const choose = keys({
  ships: orderKeys.ships,
  tactics: names.optional().describe("The tactics to try. By default board, ram, shoot and the scenario's own."),
  loadouts: z
    .array(orderKeys.loadout)
    .min(1)
    .optional()
    .describe("The loadouts to try. By default seven blends of archers and marines, from none to a full deck."),
  mixed: flag().default(true).describe("Whether to try fleets of two types, made from the types that do best alone."),
});

export const search = keys({
  fleet: text()
    .optional()
    .describe("The fleet to build. If the scenario has it, it is the one to beat. By default the first."),
  budget: budget.describe("The most that it may cost, in gp."),
  against: byShape<string | string[]>({ plain: text(), list: names })
    .optional()
    .describe("Its opponents, by default the other fleets; or `best`, for the counter to each winner in turn."),
  choose: choose.prefault({}).describe("What it may be built from."),
});

export type SearchKeys = z.output<typeof search>;
