import { manningCost } from "../manning.ts";
import type { Book } from "./book-schema.ts";
import { muster } from "./muster.ts";
import type { SettledShip } from "./ship-schema.ts";

/** List prices, wages and armour, in whole gp. */
export function cost(book: Book, ship: SettledShip): number {
  const aboard = muster(book, ship);
  return Math.round(
    aboard.type.price + manningCost(book, ship, aboard, book.crews[ship.crew ?? book.defaults.crew].wage),
  );
}
