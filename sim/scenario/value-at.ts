import { asMap } from "./document.ts";
import type { Draft } from "./draft.ts";
import { isDraw } from "./draws.ts";
import { readFigure } from "./schema/numbers.ts";
import type { Setup } from "./setup.ts";
import { lookUp } from "./spelling.ts";

/** A ship's keys that the type gives under another name. */
const FROM_TYPE: Readonly<Record<string, string>> = { hands: "minimum" };

function inFleet(
  { edition: { book } }: Draft,
  setup: Setup,
  [name, key, shipName, ...rest]: readonly string[],
): unknown {
  const fleet = setup.fleets.find((one) => one.name === name);
  if (key !== "ships") return key && lookUp(fleet, key);
  const ship = fleet?.ships.find((one) => one.name === shipName);
  if (!ship || rest.length === 0) return undefined;
  const [own, part] = rest;
  const type = isDraw(ship.type) ? undefined : book.ships[ship.type];
  if (own === "engines" && part)
    return lookUp(ship, own, part, rest[2] ?? "count") ?? (rest[2] === "aim" ? undefined : 0);
  if (own === "stats" && part) return lookUp(ship, ...rest) ?? lookUp(type, ...rest.slice(1));
  const inherited = own === "tactic" || own === "target" ? fleet?.[own] : lookUp(book.defaults, own);
  return lookUp(ship, ...rest) ?? inherited ?? lookUp(type, (lookUp(FROM_TYPE, own) as string) ?? own);
}

/** The value in force at an exact path. A plain value comes clean, and anything else as written, ready to set again. */
export function valueAt(draft: Draft, setup: Setup, keys: readonly string[]): unknown {
  const [section, ...rest] = keys;
  const written = lookUp({ ...draft.written, ...draft.cell, rules: draft.edition.written }, ...keys);
  if (section === "rulebook") return written ?? setup.ruleSet;
  if (section === "params") return readFigure(written)?.percent === false ? readFigure(written)?.value : written;
  const checked =
    section === "fleets" ? inFleet(draft, setup, rest) : lookUp({ ...asMap(setup), rules: setup.book }, ...keys);
  return typeof checked === "object" ? (written ?? checked) : (checked ?? written);
}
