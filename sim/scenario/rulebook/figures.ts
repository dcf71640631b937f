import { isDeepStrictEqual } from "node:util";
import { memo } from "../../dice/memo.ts";
import type { Background, Origin } from "../../results/format.ts";
import { asMap, isMap, keysOf } from "../document.ts";
import { lookUp } from "../spelling.ts";
import type { Edition } from "./edition.ts";
import { builtInRulebook, type Rulebook } from "./rulebook.ts";

type Keys = readonly string[];

export function rulesPath(keys: Keys): string {
  return ["rules", ...keys].join(".");
}

export function isTable(value: unknown): boolean {
  return lookUp(value, "roll") !== undefined && isMap(lookUp(value, "rows"));
}

/** Whether a designer would override this value whole: a plain value, a list or a table. */
function isOneFigure(value: unknown): boolean {
  return !isMap(value) || isTable(value);
}

/** The keys of each figure at or under `keys`. */
export function figuresUnder(edition: Edition, keys: Keys): Keys[] {
  const value = lookUp(edition.written, ...keys);
  if (isOneFigure(value)) return value === undefined ? [] : [keys];
  const checked = lookUp(edition.book, ...keys);
  const names = keysOf(isMap(checked) ? checked : asMap(value));
  return names.flatMap((key) => figuresUnder(edition, [...keys, key]));
}

/** A figure as a designer would write it: `1,000` becomes 1000, but `45%`, `1/2` and tables stay as they are. */
export function figureAt(edition: Edition, keys: Keys): unknown {
  const [written, checked] = [lookUp(edition.written, ...keys), lookUp(edition.book, ...keys)];
  return typeof checked === "object" ||
    checked === undefined ||
    /[%/]/.test(`${typeof written === "string" && written}`)
    ? written
    : checked;
}

function agree(a: Edition, b: Edition, keys: Keys): boolean {
  return a === b || isDeepStrictEqual(lookUp(a.book, ...keys), lookUp(b.book, ...keys));
}

const patternsOf = memo(8, (origins: Rulebook["origins"]) =>
  Object.entries(origins).map(([pattern, origin]) => ({ parts: pattern.split("."), origin })),
);

function claimedOrigin({ origins }: Rulebook, keys: Keys): Origin | undefined {
  return patternsOf(origins).findLast(({ parts }) =>
    parts.every((part, at) => at < keys.length && (part === "*" || part === keys[at])),
  )?.origin;
}

/** Whatever a designer changes is `house`, unless their own rulebook says where it comes from. */
export function originOf(rulebook: Rulebook, edition: Edition, keys: Keys): Origin {
  const owners = [rulebook, builtInRulebook(rulebook.ruleSet)].filter(({ figures }) => agree(figures, edition, keys));
  return owners.map((owner) => claimedOrigin(owner, keys)).find(Boolean) ?? "house";
}

/** Each difference from the built-in rulebook. A new entry is one rule, and a deleted one is now null. */
export function houseRules(edition: Edition, keys: Keys = []): Background["houseRules"] {
  const builtIn = builtInRulebook(edition.ruleSet);
  const printed = builtIn.figures;
  if (agree(printed, edition, keys)) return [];
  const [was, now] = [printed, edition].map(({ book }) => lookUp(book, ...keys));
  if (!isOneFigure(was) && !isOneFigure(now))
    return Object.keys({ ...asMap(was), ...asMap(now) }).flatMap((key) => houseRules(edition, [...keys, key]));
  const path = rulesPath(keys);
  // An entry that says `like` is clearer as written than with all that it inherits.
  const own = lookUp(edition.changes, ...keys);
  if (was === undefined) return [{ path, now: lookUp(own, "like") ? own : figureAt(edition, keys) }];
  const origin = originOf(builtIn, printed, keys);
  return [{ path, was: figureAt(printed, keys), now: figureAt(edition, keys) ?? null, origin }];
}
