import { possibleValues } from "./draws.ts";
import type { Draw, Order, Setup, ShipSetup } from "./setup.ts";

/** Every value that any of these settings can have. */
export function allValues<Value>(settings: readonly (Value | Draw<Value>)[]): Value[] {
  return [...new Set(settings.flatMap((setting) => possibleValues<Value>(setting)))];
}

/** Every order that a ship of this cell can be given by its tactic. */
export function ordersInPlay(setup: Setup<unknown, ShipSetup>): Order[] {
  const tactics = allValues<string>(
    setup.fleets.flatMap((fleet) => fleet.ships.map((ship) => ship.tactic ?? fleet.tactic)),
  );
  return tactics.flatMap((name) =>
    Object.hasOwn(setup.tactics, name) ? setup.tactics[name].map((line) => line.do) : [name as Order],
  );
}

/** The paths to these entries of a section. */
export function each(section: string, names: readonly string[]): string[][] {
  return names.map((name) => [section, name]);
}

/** These dotted paths, if they are used. */
export function when(used: boolean, ...paths: string[]): string[][] {
  return used ? paths.map((path) => path.split(".")) : [];
}
