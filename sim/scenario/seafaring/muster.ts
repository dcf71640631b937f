import type { Headcount } from "../../rules/crew.ts";
import { artilleristsFor } from "../manning.ts";
import { passengersOf } from "../voyage/lading.ts";
import type { Book, ShipType } from "./book-schema.ts";
import type { SettledShip } from "./ship-schema.ts";

/** Who is aboard a ship, and what that leaves of its hold. */
export interface Muster extends Headcount {
  /** The type's figures, with the ship's own `stats` over them. */
  readonly type: ShipType;
  readonly hands: number;
  readonly troops: number;
  readonly people: number;
  /** Tons left once berths have been made for everyone. Negative if there is no room for them. */
  readonly hold: number;
  /** The tons of stores that it can take on deck, for want of a hold. */
  readonly deck: number;
}

export function muster(book: Book, ship: SettledShip): Muster {
  const type: ShipType = { ...book.ships[ship.type], ...ship.stats };
  const { marines, archers, hands = type.minimum, officers = book.defaults.officers } = ship;
  const rowers = Math.floor((hands * type.rowers) / type.minimum);
  const artillerists = artilleristsFor(book, ship);
  const troops = marines + archers + artillerists;
  const people = hands + troops + officers;
  const berths = Math.max(0, people + passengersOf(ship) - type["most-aboard"]);
  const hold = type.hold - berths * book.handling["berth-tons"];
  return {
    type,
    sailors: hands - rowers,
    rowers,
    marines,
    archers,
    artillerists,
    officers,
    hands,
    troops,
    people,
    hold,
    deck: type.hold === 0 ? book.stowage["deck-tons"] : 0,
  };
}
