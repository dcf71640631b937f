import type { RuleSet } from "../rule-set.ts";
import { figuresOf, inFights, voyageRulings } from "../voyage/in-play.ts";
import { type Book, book } from "./book-schema.ts";
import { checkBook } from "./check-book.ts";
import { checkShip } from "./check-ship.ts";
import { cost } from "./cost.ts";
import { figuresUsed } from "./figures-used.ts";
import { rulings } from "./rulings.ts";
import { type Ship, shipKeys } from "./ship-schema.ts";
import { cruiseFigures, cruiseRulings, risksDamage } from "./voyage/in-play.ts";

const combat = inFights(rulings);

export const sailing: RuleSet<Book, Ship> = {
  name: "sailing",
  book,
  shipKeys,
  rulings: {
    ...combat,
    damage: { ...combat.damage, touches: (setup) => risksDamage(setup) || combat.damage.touches(setup) },
    ...cruiseRulings,
    ...voyageRulings,
  },
  checkBook,
  checkShip,
  cost,
  deckSpace: (figures, type) => figures.ships[type]["deck-space"],
  figuresUsed: figuresOf(figuresUsed, cruiseFigures),
};
