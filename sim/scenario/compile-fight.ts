import type { Limits } from "../rules/battle.ts";
import { Boarders } from "../rules/combatant.ts";
import { roundedUp, wholePart } from "../rules/rounding.ts";
import type { FightBook } from "./book-parts.ts";
import type { Setup } from "./setup.ts";

export const BOARDERS = { "spare-hands": Boarders.SpareHands, troops: Boarders.Troops, all: Boarders.All };

const YARDS_A_MILE = 1760;

/** The distance grows with the root of the height, and passes through both printed figures. */
export function horizon({ engagement: { deck, "crows-nest": nest } }: FightBook, feet = deck.feet): number {
  const climbed = (Math.sqrt(feet) - Math.sqrt(deck.feet)) / (Math.sqrt(nest.feet) - Math.sqrt(deck.feet));
  return wholePart(Math.max(0, deck.miles + climbed * (nest.miles - deck.miles)) * YARDS_A_MILE);
}

export function limitsOf({ engagement, grapples, melee }: FightBook): Limits {
  return {
    minutes: engagement["time-limit"],
    contacts: engagement.contacts,
    attackersEach: melee["attackers-each"],
    grapples: {
      outOf: grapples["out-of"],
      full: grapples.full,
      partial: grapples.partial ?? grapples.full,
      cuttersAPoint: grapples["cutters-a-point"],
      most: grapples.most,
    },
  };
}

/** What a ship has left when it has lost this share and is beaten. */
export function beatenAt(rulings: Setup["rulings"], full: number, lost: number): number {
  return rulings.morale === "threshold" ? full - roundedUp(full * lost) : -1;
}
