import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { amount, byShape, choice, drawn, entries, flag, keys, named, share, whole } from "./values.ts";

const miles = drawn(amount(0.1, LIMITS.miles));
const gold = drawn(amount(0, 1_000_000));
const tons = drawn(amount(0, 100_000));
const passengers = drawn(whole(0, 10_000));

/** What a voyage puts aboard every ship, unless the ship gives its own. */
const ladingKeys = {
  passengers: keys({
    hold: passengers.default(0).describe("Passengers in the hold."),
    cabin: passengers.default(0).describe("Passengers in cabins."),
  })
    .optional()
    .describe("Whom a ship carries. Fares come from the rulebook."),
  stores: drawn(whole(1, LIMITS.days))
    .optional()
    .describe("The days' food and drink in a ship's hold. By default enough, and weightless."),
  food: drawn(choice(["rations", "meals"]))
    .optional()
    .describe("What the stores are: rations, which is the default, or the bulkier makings of meals."),
};

export const shipLadingKeys = {
  cargo: tons.optional().describe("Tons in the hold. On a voyage, in place of the voyage's."),
  ...ladingKeys,
};

export type Laden = z.output<z.ZodObject<typeof shipLadingKeys>>;

const leg = keys({
  miles: miles.describe("The length of this leg."),
  waters: drawn(named("waters")).optional().describe("Its waters. By default those of the conditions."),
  season: drawn(named("seasons")).optional().describe("Its season. By default that of the conditions."),
  port: keys({ days: drawn(whole(0, LIMITS.days)).describe("Days spent in port.") })
    .optional()
    .describe("A stay in port at the end of the leg."),
});

const fight = keys({
  fight: drawn(named("fleets")).describe("The fleet that is met. It starts fresh each time."),
  range: drawn(whole(0, 100_000)).optional().describe("Yards at the start. By default the rulebook's."),
  chance: drawn(share()).default(1).describe("The share of meetings that are played."),
  times: drawn(whole(0, 10_000)).optional().describe("The most fights of this kind in one voyage."),
});

export type FightSetup = z.output<typeof fight>;

const LENGTHS = ["miles", "days", "legs"] as const;

export const voyage = keys({
  fleet: named("fleets").optional().describe("The fleet that sails. By default the first."),
  miles: miles.optional().describe("The length of the passage."),
  days: drawn(whole(1, LIMITS.days)).optional().describe("Days at sea, in place of `miles`."),
  legs: z.array(leg).min(1).max(LIMITS.legs).optional().describe("A route in stages, in place of `miles`."),
  cargo: keys({
    tons: tons.describe("Tons in each ship."),
    cost: gold.default(0).describe("What a ton costs, in gp."),
    sells: gold.default(0).describe("What a ton sells for, in gp."),
  })
    .optional()
    .describe("What each ship carries."),
  ...ladingKeys,
  aimless: drawn(flag()).default(false).describe("Whether it sets out with no plan, and so is lost for good."),
  shelter: drawn(named("weather", ["storm"]))
    .optional()
    .describe("Near a coast, lie at anchor in this weather or worse."),
  encounters: entries(
    byShape<"check" | FightSetup>({ plain: choice(["check"]), map: fight }).describe(
      "A seaworthiness or crew check for each ship, or a fight.",
    ),
    named("encounters"),
  )
    .default({})
    .describe("How encounters are played: `check`, or a fight. The rest are only counted."),
}).superRefine((route, context) => {
  const given = LENGTHS.filter((key) => route[key] !== undefined);
  if (given.length === 0) context.addIssue("needs a length; give miles, days or legs");
  if (given.length > 1) context.addIssue(`has both ${given[0]} and ${given[1]}; keep one, or set the other to null`);
});

/** It has exactly one of `miles`, `days` and `legs`. */
export type VoyageSetup = z.output<typeof voyage> & { fleet: string };
