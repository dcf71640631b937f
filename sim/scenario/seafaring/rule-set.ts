import type { RuleSet } from "../rule-set.ts";
import { figuresOf, inFights, voyageRulings } from "../voyage/in-play.ts";
import { type Book, book } from "./book-schema.ts";
import { checkBook } from "./check-book.ts";
import { checkShip } from "./check-ship.ts";
import { cost } from "./cost.ts";
import { figuresUsed } from "./figures-used.ts";
import { rulings } from "./rulings.ts";
import { type Ship, shipKeys } from "./ship-schema.ts";
import { passageFigures, passageRulings } from "./voyage/in-play.ts";

export const seafaring: RuleSet<Book, Ship> = {
  name: "seafaring",
  book,
  shipKeys,
  rulings: { ...inFights(rulings), ...passageRulings, ...voyageRulings },
  checkBook,
  checkShip,
  cost,
  deckSpace: (figures, type) => figures.ships[type]["deck-space"],
  figuresUsed: figuresOf(figuresUsed, passageFigures),
};
