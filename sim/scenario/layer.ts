import { printable } from "../words/printable.ts";
import type { Document } from "./document.ts";
import { InputError } from "./input-error.ts";
import type { Fault } from "./rule-set.ts";
import type { Place } from "./scenario.ts";
import { keyIn } from "./spelling.ts";
import type { ParsedText } from "./text/parse-yaml.ts";

const MOST_SHOWN = 100;

/** One of the files or flags that a scenario is made from. */
export interface Layer {
  /** Where this layer comes nearest to a place, and how many of the place's keys it has. */
  find(place: Place): { where: string; depth: number };
}

export function fileLayer(path: string, { value, positions }: Pick<ParsedText, "value" | "positions">): Layer {
  return {
    find(place: Place) {
      let [node, depth, position] = [value, 0, { line: 1, col: 1 }];
      for (; depth < place.length && typeof node === "object" && node !== null; depth++) {
        const key = keyIn(node, String(place[depth]));
        if (key === undefined) break;
        position = positions.get(node)?.get(key) ?? position;
        node = (node as Document)[key];
      }
      return { where: `${path}:${position.line}:${position.col}`, depth };
    },
  };
}

/** Whether a setting answers for a fault at its own place, under it, or in the map that holds it. */
export function touches(set: Place, fault: Place): boolean {
  return fault.length >= set.length - 1 && set.every((key, at) => key === String(fault[at] ?? key));
}

/** A flag that set each of these places. */
export function flagLayer(flag: string, places: readonly Place[]): Layer {
  return { find: (place) => ({ where: flag, depth: places.some((set) => touches(set, place)) ? place.length : -1 }) };
}

/** The last layer to have written the most of a place. */
export function whereIs(place: Place, layers: readonly Layer[]): string {
  return layers.map((layer) => layer.find(place)).reduce((best, next) => (next.depth >= best.depth ? next : best))
    .where;
}

export function describeFault({ keys, message }: Fault): string {
  return keys.length > 0 ? `${keys.join(".")}: ${message}` : message;
}

export function inputError(problems: readonly string[]): InputError {
  const distinct = [...new Set(problems)].map(printable);
  const more = distinct.length > MOST_SHOWN ? [`...and ${distinct.length - MOST_SHOWN} more`] : [];
  return new InputError(...distinct.slice(0, MOST_SHOWN), ...more);
}

/** The faults in the order of their lines. */
export function faultsError(faults: readonly Fault[], layers: readonly Layer[], others: string[] = []): InputError {
  const problems = faults.map((fault) => `${whereIs(fault.keys, layers)}: ${describeFault(fault)}`);
  return inputError([...others, ...problems.sort(new Intl.Collator("en", { numeric: true }).compare)]);
}

export function faultsUnder(keys: Place, faults: readonly Fault[]): Fault[] {
  return faults.map((fault) => ({ keys: [...keys, ...fault.keys], message: fault.message }));
}
