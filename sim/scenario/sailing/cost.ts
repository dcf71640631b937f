import { manningCost } from "../manning.ts";
import type { Book } from "./book-schema.ts";
import { muster } from "./muster.ts";
import type { SettledShip } from "./ship-schema.ts";

/** House prices, wages, armour and spells, in whole gp. */
export function cost(book: Book, ship: SettledShip): number {
  const aboard = muster(book, ship);
  const spells = ship["repair-spells"] * book["repair-spell"].price;
  return Math.round(aboard.type.price + spells + manningCost(book, ship, aboard, book.crews[aboard.band].wage));
}
