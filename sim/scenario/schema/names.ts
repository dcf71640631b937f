import { memo } from "../../dice/memo.ts";
import { asMap, type Document, isMap, keysOf } from "../document.ts";

/** The names that values may refer to, by section: a rulebook's ships and crews, a scenario's tactics and fleets. */
export type Names = ReadonlyMap<string, readonly string[]>;

// Zod gives a schema no context of its own, and reading is synchronous.
let inForce: Names | undefined;

const shared = memo(200, (sections: string): Names => new Map(JSON.parse(sections)));

/** Equal names give the same object, so that what was read under them can be remembered. */
export function namesIn(sections: Document): Names {
  const maps = Object.keys(sections).filter((section) => isMap(sections[section]));
  return shared(JSON.stringify(maps.map((section) => [section, keysOf(asMap(sections[section]))])));
}

export function withNames<Result>(names: Names, work: () => Result): Result {
  const outer = inForce;
  inForce = names;
  try {
    return work();
  } finally {
    inForce = outer;
  }
}

export function namesInForce(): Names | undefined {
  return inForce;
}
