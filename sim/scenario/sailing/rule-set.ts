import type { RuleSet } from "../rule-set.ts";
import { type Book, book } from "./book-schema.ts";
import { checkBook } from "./check-book.ts";
import { checkShip } from "./check-ship.ts";
import { cost } from "./cost.ts";
import { figuresUsed } from "./figures-used.ts";
import { rulings } from "./rulings.ts";
import { type Ship, shipKeys } from "./ship-schema.ts";

export const sailing: RuleSet<Book, Ship> = {
  name: "sailing",
  book,
  shipKeys,
  rulings,
  checkBook,
  checkShip,
  cost,
  deckSpace: (figures, type) => figures.ships[type]["deck-space"],
  figuresUsed,
};
