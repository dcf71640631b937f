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

const horizon = keys({ feet: amount(0, 10_000), miles: amount(0, 100) });

export const fightLimits = {
  "time-limit": whole(1, 10_080),
  deck: horizon,
  "crows-nest": horizon,
  contacts: whole(1, 100),
};

export const attack = keys({ roll: dice(), misses: modifier, hits: modifier }).describe("The attack roll.");

export const fire = keys({ sizes: z.array(dice(1)).min(1), "doused-on": whole(0, 100) }).describe(
  "How fires grow and are put out.",
);

export const grapples = keys({
  "out-of": whole(1, 100),
  full: whole(0, 100),
  "cutters-a-point": whole(1, 10_000),
  most: whole(0, 100),
}).describe("Breaking a grapple.");

export const melee = keys({ "attackers-each": whole(1, 100), kills: share() }).describe("Fighting on deck.");

export const costs = keys({ months: amount(0, 1200), "troop-wages": amount(0, 100) }).describe(
  "What a fleet costs, besides list prices.",
);

export interface FightBook {
  readonly engagement: z.output<z.ZodObject<typeof fightLimits>>;
  readonly grapples: z.output<typeof grapples> & { readonly partial?: number };
  readonly melee: z.output<typeof melee>;
}
