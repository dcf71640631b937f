import type { Headcount } from "../../rules/crew.ts";
import { artilleristsFor } from "../manning.ts";
import type { Book, VesselType } from "./book-schema.ts";
import type { SettledShip } from "./ship-schema.ts";

/** Who is aboard a vessel. */
export interface Muster extends Headcount {
  /** The type's figures, with the vessel's own `stats` over them. */
  readonly type: VesselType;
  /** The crew's band, and the band that it counts as with too few hands or officers. */
  readonly band: string;
  readonly shortBand: string;
  readonly troops: number;
  readonly people: number;
}

/** The least skilled first. */
export function bandsOf({ crews }: Book): string[] {
  return Object.keys(crews).sort((a, b) => crews[a].from - crews[b].from);
}

/** A mixed crew takes its median band, which is the majority's if there is one. Of two medians it takes the lower. */
export function bandOf(book: Book, crew: SettledShip["crew"] = book.defaults.crew): string {
  if (typeof crew === "string") return crew;
  const bands = bandsOf(book);
  if (typeof crew === "number") return bands.findLast((band) => book.crews[band].from <= crew) ?? bands[0];
  const counts = bands.map((band) => (Object.hasOwn(crew, band) ? crew[band] : 0));
  const upTo = (last: number): number => counts.slice(0, last + 1).reduce((sum, count) => sum + count, 0);
  return bands[counts.findIndex((_, at) => 2 * upTo(at) >= upTo(bands.length))];
}

export function muster(book: Book, ship: SettledShip): Muster {
  const printed = book.ships[ship.type];
  const { feet, miles } = ship.stats;
  const type = { ...printed, ...ship.stats, feet: { ...printed.feet, ...feet }, miles: { ...printed.miles, ...miles } };
  const { marines, archers, hands: sailors = type.minimum, officers = type.officers } = ship;
  const artillerists = artilleristsFor(book, ship);
  const troops = marines + archers + artillerists;
  const bands = bandsOf(book);
  const band = bandOf(book, ship.crew);
  const shortBand = bands[Math.max(0, bands.indexOf(band) - 1)];
  const people = sailors + troops + officers;
  return { type, band, shortBand, sailors, rowers: 0, marines, archers, artillerists, officers, troops, people };
}
