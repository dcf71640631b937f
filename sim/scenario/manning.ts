import type { Headcount } from "../rules/crew.ts";
import type { Fault } from "./rule-set.ts";

interface Armoury {
  readonly defaults: { readonly armour: string };
  readonly armours: Readonly<Record<string, { readonly ac: number; readonly price: number }>>;
  readonly engines: Readonly<Record<string, { readonly crew: number; readonly price: number }>>;
  readonly costs: { readonly months: number; readonly "troop-wages": number };
}

interface Outfit {
  readonly type: string;
  readonly armour?: string;
  readonly engines: Readonly<Record<string, { readonly count: number }>>;
}

interface Aboard extends Headcount {
  readonly troops: number;
  readonly people: number;
}

export const TROOPS = ["marines", "archers", "artillerists"] as const;

export function artilleristsFor(book: Armoury, ship: Outfit): number {
  return Object.entries(ship.engines).reduce((sum, [name, { count }]) => sum + count * book.engines[name].crew, 0);
}

/** Engines, wages and armour, in gp. `wage` is a hand's for a month. */
export function manningCost(book: Armoury, ship: Outfit, { troops, people }: Aboard, wage: number): number {
  const wages = wage * book.costs.months * (people - troops + troops * book.costs["troop-wages"]);
  const armour = troops * book.armours[ship.armour ?? book.defaults.armour].price;
  const engines = Object.entries(ship.engines).map(([name, { count }]) => count * book.engines[name].price);
  return engines.reduce((sum, price) => sum + price, wages + armour);
}

/** The mean over everyone aboard, of whom only the troops wear armour. */
export function meanArmourClass({ armours, defaults }: Armoury, ship: Outfit, { troops, people }: Aboard): number {
  return (
    Math.round((armours[ship.armour ?? defaults.armour].ac * troops + armours.none.ac * (people - troops)) / people) | 0
  );
}

/** The ship's key that puts the most people aboard, of these. */
export function largest<Key extends string>(aboard: Record<Key, number>, keys: readonly Key[]): string {
  const group = keys.reduce((most, key) => (aboard[key] > aboard[most] ? key : most));
  return group === "artillerists" ? "engines" : group;
}

export function overcrowding(ship: Outfit, aboard: Aboard, deckSpace: number): Fault {
  const { troops } = aboard;
  const kinds = TROOPS.filter((kind) => aboard[kind] > 0).map((kind) => `${kind}: ${aboard[kind]}`);
  return {
    keys: [largest(aboard, TROOPS)],
    message:
      `a ${ship.type} has deck space for ${deckSpace} troops, not ${troops} (${kinds.join(", ")}); ` +
      `take off ${troops - deckSpace}, or give it stats: { deck-space: ${troops} }`,
  };
}
