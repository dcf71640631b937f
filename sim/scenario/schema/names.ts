import type { z } from "zod";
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

type Parse = (payload: z.core.ParsePayload, context: z.core.ParseContextInternal) => z.core.ParsePayload;

/** Remembers each sound map that `parse` has read, so that a study's cells pay only for the parts that they change. */
export function remembering(parse: Parse): Parse {
  const sound = new WeakMap<Document, { names: Names; value: unknown }>();
  return (payload, context) => {
    const written = payload.value;
    if (!inForce || !isMap(written)) return parse(payload, context);
    const before = sound.get(written);
    if (before?.names === inForce) return Object.assign(payload, { value: before.value });
    const result = parse(payload, context);
    if (result.issues.length === 0) sound.set(written, { names: inForce, value: result.value });
    return result;
  };
}
