import { asMap, type Document, keysOf, mapOf, shown } from "../scenario/document.ts";
import { drawSites } from "../scenario/draws.ts";
import { LIMITS } from "../scenario/limits.ts";
import { ruleSetNamed } from "../scenario/rule-sets.ts";
import type { Place, Settings } from "../scenario/scenario.ts";
import type { Settled, Setup, ShipSetup } from "../scenario/setup.ts";
import { hint, spelt } from "../scenario/spelling.ts";
import { grouped } from "../words/numbers.ts";
import type { Order } from "./keys.ts";
import type { StudyScenario } from "./study.ts";

/** Where fleets are made to order. Faults are laid at `place`, the study's key, which holds `ships` and `loadout`. */
export interface Yard {
  readonly scenario: StudyScenario;
  readonly place: Place;
}

/** With a budget, an escape scores as a draw, or running would be the best buy. */
export const BUDGET_SETTINGS: Settings = { "engagement.escape": "draw" };

/** A type of ship, fitted out. */
export interface Design {
  readonly type: string;
  /** The ship as a scenario would give it, less its `count`. */
  readonly ship: Document;
  /** What one costs with everything and everyone aboard, in gp. */
  readonly cost: number;
}

/** Fits out each type, giving archers and marines their shares of its deck space, rounded down. */
export function designsFor(yard: Yard, { ships, loadout }: Pick<Order, "ships" | "loadout">): Design[] {
  const { scenario, place } = yard;
  const { archers = 0, marines = 0, ...others } = loadout;
  if (archers + marines > 1 + Number.EPSILON) {
    throw scenario.error([...place, "loadout"], "archers and marines together take more than all the deck space");
  }
  const types = typesOf(yard, ships);
  const { ruleSet: name, book } = onShow(yard, [[types[0], {}]]);
  const ruleSet = ruleSetNamed(name);
  const fitted = types.map((type): [string, Document] => {
    // A share such as 29% of 100 falls a hair short in binary.
    const troops = (share: number): number => Math.floor(share * ruleSet.deckSpace(book, type) + 1e-9);
    return [type, { archers: troops(archers), marines: troops(marines), ...others }];
  });
  return onShow(yard, fitted).fleets[0].ships.map((ship, at) => {
    if (drawSites(ship).length > 0 || ship.count !== 1 || ship.type !== types[at]) {
      throw scenario.error(
        [...place, "loadout"],
        "a loadout is for one ship of any type, so it can't have type, count or draws",
      );
    }
    return { type: types[at], ship: fitted[at][1], cost: ruleSet.cost(book, ship as Settled<ShipSetup>) };
  });
}

/** How many the budget buys. Throws an InputError if that is none, or more than a fleet can have. */
export function countFor({ scenario, place }: Yard, { type, cost }: Design, budget: number): number {
  const count = Math.floor(budget / cost);
  if (count >= 1 && count <= LIMITS.shipsASide) return count;
  const price = `one ${type}, fitted out and manned, costs ${grouped(cost)} gp, so ${grouped(budget)} gp`;
  const fault = count < 1 ? "can't buy it; raise the budget" : `buys more than ${LIMITS.shipsASide}; lower the budget`;
  throw scenario.error([...place, "budget"], `${price} ${fault}, or list the ships without it`);
}

/** An engagement of two fleets, given by name as a scenario would give them, in place of the scenario's own. */
export function matchup(
  { scenario, place }: Yard,
  fleets: readonly (readonly [string, Document])[],
  settings: Settings = {},
): Setup {
  const cleared = keysOf(asMap(scenario.valueAt(["fleets"]))).length > 0 ? { "fleets.*": null } : {};
  return scenario.setup({ ...settings, ...cleared, fleets: mapOf(fleets) }, { blame: place });
}

/** A setup that is made only to be read: its first fleet has these ships. */
function onShow(yard: Yard, ships: readonly [string, Document][]): Setup {
  return matchup(yard, [
    [String(yard.place[0]), { ships: mapOf(ships) }],
    ["opponent", { ships: { [ships[0][0]]: {} } }],
  ]);
}

function typesOf({ scenario, place }: Yard, ships: Order["ships"]): readonly string[] {
  const known = keysOf(asMap(scenario.valueAt(["rules", "ships"])));
  return ships === "all" ? known : namesAmong(scenario, ships, known, [...place, "ships"]);
}

/** The known names that a list spells. Throws an InputError for a stranger or a repeat. */
export function namesAmong(
  scenario: StudyScenario,
  list: readonly string[],
  known: readonly string[],
  place: Place,
): string[] {
  const names: string[] = [];
  for (const [at, written] of list.entries()) {
    const name = spelt(written, known);
    if (name === undefined)
      throw scenario.error([...place, at], `${shown(written)} is unknown; ${hint(written, known)}`);
    if (names.includes(name)) throw scenario.error([...place, at], `${name} is listed twice; keep one`);
    names.push(name);
  }
  return names;
}
