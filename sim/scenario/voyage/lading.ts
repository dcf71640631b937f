import { NEVER } from "../../rules/combatant.ts";
import type { Lading } from "../../rules/voyage/route.ts";
import type { Fault } from "../rule-set.ts";
import type { FleetSetup, Settled, ShipSetup } from "../setup.ts";
import type { Laden, VoyageSetup } from "../voyage-schema.ts";
import type { VoyageBook } from "./book-schema.ts";

/** What a voyage puts aboard each of its ships. */
export function ladingOf({ cargo, passengers, stores, food }: VoyageSetup): Laden {
  return { cargo: cargo?.tons, passengers, stores, food };
}

/** The fleet with the voyage's lading aboard, but where a ship gives its own. */
export function laden<Ship extends ShipSetup>(fleet: FleetSetup<Ship>, lading: Laden): FleetSetup<Ship> {
  const given = Object.fromEntries(Object.entries(lading).filter(([, value]) => value !== undefined));
  return { ...fleet, ships: fleet.ships.map((ship) => ({ ...given, ...ship })) };
}

export function compileLading({ cargo = 0, stores = NEVER, passengers }: Settled<Laden>): Lading {
  return { cargo, stores, holdPassengers: passengers?.hold ?? 0, cabinPassengers: passengers?.cabin ?? 0 };
}

export function passengersOf({ passengers }: Settled<Laden>): number {
  return passengers ? passengers.hold + passengers.cabin : 0;
}

/** The tons of food and drink for these people and the ship's passengers. */
export function storesTons({ stowage }: VoyageBook, ship: Settled<Laden>, people: number): number {
  const days = (ship.stores ?? 0) * (people + passengersOf(ship));
  return Number((days / stowage[ship.food ?? "rations"] + days / stowage.drink).toPrecision(12));
}

/** `hold` is the tons that the ship has room for, and `deck` those more that only stores can take. */
export function checkLoad(
  book: VoyageBook,
  ship: Settled<Laden & ShipSetup> & { readonly stats: { readonly hold?: number } },
  people: number,
  hold: number,
  deck = 0,
): Fault[] {
  const { type, cargo = 0 } = ship;
  const stores = storesTons(book, ship, people);
  if (cargo > hold) {
    const berths = (ship.stats.hold ?? book.ships[type].hold) - hold;
    const remedy = berths > 0 ? `, or fewer people, since extra berths take ${berths} tons of its hold` : "";
    return [{ keys: ["cargo"], message: `this ${type} has room for ${hold} tons, not ${cargo}; carry less${remedy}` }];
  }
  if (cargo + stores <= hold + deck) return [];
  const room = Number((hold + deck - cargo).toPrecision(12));
  const most = Math.floor((room / stores) * (ship.stores ?? 0));
  const message =
    `${ship.stores} days' stores weigh ${Number(stores.toFixed(2))} tons, and this ${type} has room for ${room}` +
    `${cargo > 0 ? " beside its cargo" : ""}; ${most > 0 ? `take ${most} days' at most` : "make room for them"}`;
  return [{ keys: ["stores"], message }];
}
