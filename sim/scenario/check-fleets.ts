import { grouped } from "../words/numbers.ts";
import { entriesOf } from "./document.ts";
import { drawSites, outcomesOf, possibleValues, settle } from "./draws.ts";
import { faultsUnder } from "./layer.ts";
import { LIMITS } from "./limits.ts";
import type { Fault } from "./rule-set.ts";
import type { Edition } from "./rulebook/edition.ts";
import type { Draw, ShipSetup } from "./setup.ts";
import { spelt } from "./spelling.ts";

/** Metrics such as `draw` and `met.pirate` would be mistaken for a fleet's. */
const RESERVED = ["draw", "met"];
const MOST_TRIED = 20_000;
const FEW = 200;

/** A ship has too many aboard, or too few, at one end or the other of a range of numbers. */
function ends(values: readonly unknown[]): unknown[] {
  if (values.some((value) => typeof value !== "number")) return [...values];
  const sorted = (values as number[]).toSorted((a, b) => a - b);
  return [...new Set([sorted[0], sorted[sorted.length - 1]])];
}

function product(lists: readonly (readonly unknown[])[]): number {
  return lists.reduce((count, { length }) => count * length, 1);
}

/** The faults of the first impossible ship that the draws can reach. */
export function checkDrawnShip({ ruleSet, book }: Edition, ship: ShipSetup): Fault[] {
  const spec = { ...ship, count: 1, tactic: undefined, target: undefined };
  const sites = drawSites(spec);
  const all = sites.map(({ draw }) => outcomesOf(draw).map(([value]) => value));
  const tried = product(all) <= FEW ? all : all.map(ends);
  if (product(tried) > MOST_TRIED)
    return [{ keys: [], message: `has over ${grouped(MOST_TRIED)} combinations of draws to check; draw fewer things` }];
  // From the top down, so that a fix for the worst case is offered first.
  for (let turn = product(tried) - 1; turn >= 0; turn--) {
    const values = tried.map((list, at) => list[Math.floor(turn / product(tried.slice(at + 1))) % list.length]);
    const faults = ruleSet.checkShip(book, settle(spec, values));
    if (faults.length === 0) continue;
    const drawn = sites.map(({ keys }, at) => `${keys.join(".")}: ${values[at]}`).join(", ");
    return faults.map(({ keys, message }) => ({
      keys,
      message: drawn ? `if the draws give ${drawn}, ${message}` : message,
    }));
  }
  return [];
}

export function checkFleetName(name: string): Fault[] {
  if (!spelt(name, RESERVED)) return [];
  return [{ keys: [], message: `a fleet cannot be called ${name}, since results use that word; rename it` }];
}

export function checkFleetSize(ships: Readonly<Record<string, { count: number | Draw<number> }>>): Fault[] {
  const counts = entriesOf(ships).map(([, { count }]) => possibleValues(count));
  const [least, most] = [Math.min, Math.max].map((end) => counts.reduce((sum, values) => sum + end(...values), 0));
  const has = least === most ? "has" : "could have";
  const faults = [
    least < 1 && `${has} no ships; give it at least one`,
    most > LIMITS.shipsASide && `${has} ${grouped(most)} ships; the most is ${grouped(LIMITS.shipsASide)} a side`,
  ];
  return faultsUnder(
    ["ships"],
    faults.filter((message) => message !== false).map((message) => ({ keys: [], message })),
  );
}
