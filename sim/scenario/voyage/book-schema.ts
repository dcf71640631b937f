import type { z } from "zod";
import { LIMITS } from "../limits.ts";
import type { Fault } from "../rule-set.ts";
import { amount, entries, flag, keys, named, table, whole } from "../values.ts";
import { LOSSES, NOTHING } from "./names.ts";

const fare = amount(0, 1_000_000);
const aTon = amount(1, 1_000_000);

/** What every rulebook says about a kind of waters. */
export const watersKeys = {
  "near-land": flag().describe("Whether land is in sight, so that a convoy can shelter."),
  chart: named("charts").describe("Its encounter table."),
};

/** The sections that every rulebook has for voyages. */
export const voyageSections = {
  encounters: entries(
    keys({ hostile: flag().describe("Whether the findings warn of meetings with it that are not played.") }),
  ).describe("What can be met at sea."),
  charts: entries(table(named("encounters", [NOTHING]).describe("What is met."))).describe("Encounter tables."),
  voyage: keys({
    "time-limit": whole(1, LIMITS.days).describe("The days at sea after which a convoy is given up as overdue."),
    "refit-days": whole(0, LIMITS.days).describe("The days in port that mend a ship."),
  }).describe("When a voyage is overdue, and how long repairs take."),
  stowage: keys({
    rations: aTon.describe("Days of rations."),
    meals: aTon.describe("Days of the makings of meals."),
    drink: aTon.describe("Days of drink."),
    "deck-tons": amount(0, 1000).describe("The stores that a ship with no hold takes on deck."),
  }).describe("How many days' food or drink for one person make a ton."),
  fares: keys({
    miles: amount(1, LIMITS.miles).describe("The distance that `hold` and `cabin` pay for."),
    hold: fare.describe("The fare in the hold."),
    cabin: fare.describe("The fare in a cabin."),
    least: fare.describe("The fare for the shortest passage."),
    most: fare.describe("The fare for the longest passage."),
  }).describe("What a passenger pays for so many miles, in gp, and the bounds on any fare."),
};

export type VoyageBook = z.output<z.ZodObject<typeof voyageSections>> & {
  readonly defaults: { readonly range: number };
  readonly ships: Readonly<Record<string, { readonly hold: number }>>;
  readonly weather: Readonly<Record<string, unknown>>;
  readonly waters: Readonly<Record<string, { readonly "near-land": boolean; readonly chart: string }>>;
};

export function checkVoyageBook({ encounters, fares }: VoyageBook): Fault[] {
  const faults = [NOTHING, ...LOSSES.map(([name]) => name)]
    .filter((name) => Object.hasOwn(encounters, name))
    .map((name) => ({ keys: ["encounters", name], message: `${name} already means something on a voyage; rename it` }));
  if (fares.least > fares.most)
    faults.push({ keys: ["fares", "least"], message: `is more than the most, ${fares.most}; lower it, or raise that` });
  return faults;
}
