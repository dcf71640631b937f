import { z } from "zod";
import { memo } from "../dice/memo.ts";
import { LIMITS } from "./limits.ts";
import type { RuleSet } from "./rule-set.ts";
import { RULE_SET_NAMES } from "./rule-sets.ts";
import { figure, fractionOf } from "./schema/numbers.ts";
import { ORDERS, tactics } from "./tactics-schema.ts";
import { amount, choice, drawn, entries, keys, named, text, whole } from "./values.ts";
import { voyage } from "./voyage-schema.ts";

const precision = figure("a margin, such as 0.25%", { type: "number", maximum: 0.05 }, (found) => {
  const value = fractionOf(found);
  if (!found.percent && value > 0.05 && value <= 50) return `has two readings; did you mean ${value}%?`;
  return value > 0 && value <= 0.5 && value;
});

/** The keys that say how to run a scenario, and so are the same for all its cells. */
export const runKeys = {
  title: text().optional().describe("What the report is called. By default the file's name."),
  seed: whole(0, Number.MAX_SAFE_INTEGER).default(1).describe("The same seed gives the same results."),
  trials: whole(1, LIMITS.trials).optional().describe("Trials for each cell. By default 100,000."),
  precision: precision.optional().describe("Stop when every rate is known to within this much either way."),
};

/** The keys that are dealt with before a cell is read. */
export const sourceKeys = {
  extends: text().optional().describe("Another scenario file to build on, from this file's folder."),
  rulebook: z
    .union([choice(RULE_SET_NAMES), text()])
    .optional()
    .describe("A built-in rulebook's name, or the path of your own rulebook file."),
  params: entries(z.unknown()).optional().describe("Named values, used anywhere as `$name`."),
};

const tactic = drawn(named("tactics", ORDERS));
const target = drawn(choice(["nearest", "weakest", "richest", "spread"]));

const conditions = keys({
  weather: drawn(named("weather", ["roll"]))
    .optional()
    .describe("A named weather holds throughout, and `roll` rolls it. A voyage rolls by default."),
  season: drawn(named("seasons")).optional().describe("Chooses the weather table."),
  waters: drawn(named("waters")).optional().describe("Where the ships are."),
});

const engagement = keys({
  range: drawn(whole(0, 100_000)).optional().describe("Yards between the fleets at the start."),
  escape: drawn(choice(["win", "draw"]))
    .default("win")
    .describe("How a fleet scores if it flees from the start and gets away."),
  lookout: drawn(amount(1, 10_000)).optional().describe("The lookout's height in feet, which sets the horizon."),
});

export function rulingsOf({ rulings }: RuleSet): z.ZodObject<Record<string, z.ZodOptional<z.ZodType<string>>>> {
  const shape = Object.entries(rulings).map(([name, { question, choices }]) => [
    name,
    choice(Object.keys(choices)).optional().describe(question),
  ]);
  return keys(Object.fromEntries(shape));
}

function fleetsOf({ shipKeys }: RuleSet): z.ZodType {
  const ship = keys({
    type: drawn(named("ships")).optional().describe("The ship's type. By default its name."),
    count: drawn(whole(0, LIMITS.shipsASide)).default(1).describe("How many. Each makes its own draws."),
    tactic: tactic.optional().describe("In place of the fleet's tactic."),
    target: target.optional().describe("In place of the fleet's way of choosing targets."),
    ...shipKeys,
  });
  return entries(
    keys({
      tactic: tactic.default("board").describe("An order, or one of your own `tactics`."),
      target: target.default("nearest").describe("How each ship chooses its target."),
      ships: entries(ship).describe("The ships, by name. A number alone is a `count`."),
    }),
  );
}

/** The keys that make up one cell, under one rule set. */
export const cellSchema: (ruleSet: RuleSet) => z.ZodObject = memo(Infinity, (ruleSet: RuleSet) =>
  keys({
    fleets: fleetsOf(ruleSet).default({}).describe("The fleets, by name. An engagement has two."),
    conditions: conditions.prefault({}).describe("Weather, season and waters. The rulebook has the defaults."),
    engagement: engagement.prefault({}).describe("How the fight starts and is scored."),
    voyage: voyage.optional().describe("A passage, in place of an engagement."),
    rulings: rulingsOf(ruleSet).prefault({}).describe("Choices where the rule text has a gap."),
    tactics: tactics.default({}).describe("Your own tactics, by name. The first line that holds gives the order."),
  }),
);

/** Everything that a path can name. */
export const settingsSchema: (ruleSet: RuleSet) => z.ZodObject = memo(Infinity, (ruleSet: RuleSet) =>
  keys({
    ...runKeys,
    ...sourceKeys,
    ...cellSchema(ruleSet).shape,
    rules: ruleSet.book.optional().describe("House rules: override or add to anything in the rulebook."),
  }),
);
