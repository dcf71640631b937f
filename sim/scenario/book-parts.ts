import { z } from "zod";
import { amount, dice, keys, share, whole } from "./values.ts";

// The figures and sections that mean the same in every rulebook.

export const people = whole(0, 10_000);
export const yards = whole(0, 100_000);
export const modifier = whole(-100, 100);
export const thac0 = whole(-20, 40);
export const armourClass = whole(-20, 20);
export const gold = amount(0, 100_000_000);
export const minutes = whole(1, 1440);

const horizon = keys({
  feet: amount(0, 10_000).describe("The lookout's height."),
  miles: amount(0, 100).describe("How far the lookout sees."),
});

export const fightLimits = {
  "time-limit": whole(1, 10_080).describe("Minutes after which a fight ends."),
  deck: horizon.describe("The horizon from the deck."),
  "crows-nest": horizon.describe("The horizon from aloft."),
  contacts: whole(1, 100).describe("The most enemies that a ship can touch at once."),
};

export const attack = keys({
  roll: dice().describe("What an attacker rolls."),
  misses: modifier.describe("This roll or less always misses."),
  hits: modifier.describe("This roll or more always hits."),
}).describe("The attack roll.");

export const fire = keys({
  sizes: z.array(dice(1)).min(1).describe("Each size's damage die, smallest first."),
  "doused-on": whole(0, 100).describe("A firefighter who rolls this or less on the fire's die puts it out."),
}).describe("How fires grow and are put out.");

export const grapples = keys({
  "out-of": whole(1, 100).describe("The sides of the die."),
  full: whole(0, 100).describe("Chances to break a full grapple."),
  "cutters-a-point": whole(1, 10_000).describe("Cutters for each chance more."),
  most: whole(0, 100).describe("The most chances."),
}).describe("Breaking a grapple.");

export const melee = keys({
  "attackers-each": whole(1, 100).describe("The most who can attack one opponent."),
  kills: share().describe("The share of hits that kill."),
}).describe("Fighting on deck.");

export const costs = keys({
  months: amount(0, 1200).describe("Months of wages."),
  "troop-wages": amount(0, 100).describe("A soldier's wage, as a multiple of a hand's."),
}).describe("What a fleet costs, besides list prices.");

export interface FightBook {
  readonly engagement: z.output<z.ZodObject<typeof fightLimits>>;
  readonly grapples: z.output<typeof grapples> & { readonly partial?: number };
  readonly melee: z.output<typeof melee>;
}
