import { asMap, type Document, entriesOf, mapOf, without } from "./document.ts";
import { isRows, merge, mergeMaps, spelledOut } from "./merge.ts";
import { paramNamed } from "./params.ts";
import { looksDrawn } from "./schema/draw.ts";
import { keyIn, lookUp } from "./spelling.ts";

/** A scenario with `value` laid over what is at `keys`. `figures` is the rulebook in force, as written. */
export function setAt(scenario: Document, keys: readonly string[], value: unknown, figures: Document): Document {
  const params = asMap(scenario.params);
  const inRules = keys[0] === "rules";

  /** Rows and lists override whole, so a change to one of their parts starts from a copy of the rulebook's. */
  function opened(written: unknown, above: readonly string[]): unknown {
    const param = paramNamed(written, params);
    const node = param === undefined ? written : params[param];
    if (!inRules) return spelledOut(node, above.at(-2));
    const inBook = lookUp(figures, ...above.slice(1));
    return node ?? (Array.isArray(inBook) || isRows(above) ? inBook : undefined);
  }

  function put(written: unknown, depth: number): unknown {
    const above = keys.slice(0, depth);
    const node = opened(written, above);
    const isLast = depth === keys.length - 1;
    if (Array.isArray(node)) {
      const at = Number(keys[depth]);
      if (isLast && value === null) return node.toSpliced(at, 1);
      return node.with(at, isLast ? merge(node[at], value, keys) : put(node[at], depth + 1));
    }
    const map = asMap(node);
    const key = keyIn(map, keys[depth]) ?? keys[depth];
    if (isLast && !isRows(above)) return mergeMaps(map, { [key]: value }, above);
    if (isLast && value === null && Object.hasOwn(map, key)) return without(map, key);
    const others = !inRules && looksDrawn(map) ? [] : entriesOf(map);
    return mapOf([...others, [key, isLast ? value : put(lookUp(map, key), depth + 1)]]);
  }

  return asMap(put(scenario, 0));
}
