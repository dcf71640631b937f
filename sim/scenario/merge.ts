import { type Document, entriesOf, isMap, keysOf, mapOf, withValues } from "./document.ts";
import { looksDrawn } from "./schema/draw.ts";
import { readFigure } from "./schema/numbers.ts";
import { folded, spelt } from "./spelling.ts";

/** In these maps an entry's number stands for `{ count }`. */
const COUNTED = ["ships", "engines"];

/** An entry of `section` in the form that can take more keys. */
export function spelledOut(entry: unknown, section = ""): unknown {
  return COUNTED.includes(folded(section)) && (looksDrawn(entry) || readFigure(entry)) ? { count: entry } : entry;
}

export function isRows(keys: readonly string[]): boolean {
  return keys[0] === "rules" && keys.length > 2 && folded(keys[keys.length - 1]) === "rows";
}

/**
 * Maps merge. A list, a table's rows and a draw are replaced whole, and null deletes. A null with nothing to delete is
 * kept, since under `rules` it may yet delete from the rulebook. `keys` say where in a scenario the two values lie.
 */
export function merge(base: unknown, override: unknown, keys: readonly string[] = []): unknown {
  const inRules = keys[0] === "rules";
  const [under, over] = [base, override].map((side) => (inRules ? side : spelledOut(side, keys.at(-2))));
  if (!isMap(under) || !isMap(over) || isRows(keys)) return override;
  if (!inRules && (looksDrawn(under) || looksDrawn(over))) return override;
  const merged = new Map(entriesOf(under));
  const unclaimed = keysOf(under).filter((key) => !Object.hasOwn(over, key));
  for (const [written, value] of entriesOf(over)) {
    const key = merged.has(written) ? written : (spelt(written, unclaimed) ?? written);
    if (value === null && (merged.get(key) ?? null) !== null) merged.delete(key);
    else merged.set(key, merge(merged.get(key), value, [...keys, key]));
  }
  return mapOf([...merged]);
}

export function mergeMaps(base: Document, over: Document, keys?: readonly string[]): Document {
  return merge(base, over, keys) as Document;
}

/** Drops the nulls that found nothing to delete, down to `depth` levels. */
export function withoutNulls(value: unknown, depth = Infinity): unknown {
  if (value === null) return undefined;
  return depth > 0 && isMap(value) ? withValues(value, (entry) => withoutNulls(entry, depth - 1)) : value;
}
