import type { Book } from "./book-schema.ts";
import { muster } from "./muster.ts";
import type { SettledShip } from "./ship-schema.ts";

/** List prices, wages and armour, in whole gp. */
export function cost(book: Book, ship: SettledShip): number {
  const { type, troops, people } = muster(book, ship);
  const { wage } = book.crews[ship.crew ?? book.defaults.crew];
  const wages = wage * book.costs.months * (people - troops + troops * book.costs["troop-wages"]);
  const armour = troops * book.armours[ship.armour ?? book.defaults.armour].price;
  let engines = 0;
  for (const [name, { count }] of Object.entries(ship.engines)) engines += count * book.engines[name].price;
  return Math.round(type.price + engines + wages + armour);
}
