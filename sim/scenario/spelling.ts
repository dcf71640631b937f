import { distance } from "fastest-levenshtein";
import { memo } from "../dice/memo.ts";
import { either } from "../words/phrases.ts";
import { type Document, keysOf } from "./document.ts";

const BRITISH: Readonly<Record<string, string>> = {
  armor: "armour",
  defense: "defence",
  fall: "autumn",
  favor: "favour",
  harbor: "harbour",
  maneuver: "manoeuvre",
};
const AMERICAN = /armor|defense|^fall$|favor|harbor|maneuver/g;
export const MOST_GUESSES = 4;
/** Enough for all of a ship's keys. */
const MOST_OFFERED = 40;

/** The same text for every way to type a name: `Great Galley`, `great_galley` and `great-galley`. */
export const folded: (name: string) => string = memo(5000, (name: string) =>
  name
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[\s_\p{Pd}\u2212]+/gu, "-")
    .replace(/(?<=\p{L})-|-(?=\p{L})/gu, "")
    .replace(AMERICAN, (word) => BRITISH[word]),
);

/** The one of `names` that `written` spells, if just one does. */
export function spelt<Name extends string>(written: string, names: readonly Name[]): Name | undefined {
  if (names.includes(written as Name)) return written as Name;
  const matches = names.filter((name) => folded(name) === folded(written));
  return matches.length === 1 ? matches[0] : undefined;
}

/** The key of a map or list that `written` spells. */
export function keyIn(parent: object, written: string): string | undefined {
  return Object.hasOwn(parent, written) ? written : spelt(written, keysOf(parent));
}

/** What lies under these keys and list positions, however the document spells them. */
export function lookUp(document: unknown, ...keys: readonly (string | number)[]): unknown {
  let value = document;
  for (const key of keys) {
    if (typeof value !== "object" || value === null) return undefined;
    const found = keyIn(value, String(key));
    value = found === undefined ? undefined : (value as Document)[found];
  }
  return value;
}

/** The name that `written` is most likely a slip for. */
export function nearest(written: string, names: readonly string[]): string | undefined {
  const typed = folded(written);
  const [best] = names
    .map((name) => ({ name, slips: slipsBetween(typed, folded(name)) }))
    .filter(({ name, slips }) => slips <= Math.max(1, Math.round(typed.length / 3)) || sharesStem(typed, folded(name)))
    .sort((a, b) => a.slips - b.slips);
  return best?.name;
}

/** Letters in the wrong order are one slip. */
function slipsBetween(a: string, b: string): number {
  return a !== b && [...a].sort().join("") === [...b].sort().join("") ? 1 : distance(a, b);
}

function sharesStem(a: string, b: string): boolean {
  return Math.min(a.length, b.length) >= 4 && (a.includes(b) || b.includes(a));
}

/** The likely fix for a name that is none of `names`. */
export function hint(written: string, names: readonly string[]): string {
  // `cog` is no slip for `great-cog` alone, where there is also a `small-cog`.
  const kin = names.filter((name) => name.split("-").map(folded).includes(folded(written)));
  const near = kin.length > 1 ? either(kin, MOST_GUESSES) : nearest(written, names);
  if (near !== undefined) return `did you mean ${near}?`;
  return names.length > 0 ? `use ${either(names, MOST_OFFERED)}` : "there are none to choose from";
}
