import { manningCost } from "../manning.ts";
import type { Book } from "./book-schema.ts";
import { muster } from "./muster.ts";
import type { SettledShip } from "./ship-schema.ts";

/** List prices, wages, armour and instruments, in whole gp. */
export function cost(book: Book, ship: SettledShip): number {
  const aboard = muster(book, ship);
  const instruments = ship.astrolabe ? book.navigation["astrolabe-price"] : 0;
  return Math.round(
    aboard.type.price + instruments + manningCost(book, ship, aboard, book.crews[ship.crew ?? book.defaults.crew].wage),
  );
}
