import { z } from "zod";
import { rollOf } from "../dice/roll.ts";
import type { WrittenTable } from "../dice/table.ts";
import { grouped } from "../words/numbers.ts";
import { either } from "../words/phrases.ts";
import { entriesOf, isMap, mapOf, shown } from "./document.ts";
import { DICE_WORDS, looksDrawn, readDice, readDraw } from "./schema/draw.ts";
import { expected, formOf, reader } from "./schema/form.ts";
import { Keys } from "./schema/keys.ts";
import { namesInForce } from "./schema/names.ts";
import { figure, fractionOf } from "./schema/numbers.ts";
import { checkRows } from "./schema/rows.ts";
import type { Draw } from "./setup.ts";
import { hint, lookUp, spelt } from "./spelling.ts";

// The values that scenarios and rulebooks are made of. Each takes what people type, and gives one clean form.

function between(least: number, most: number): string {
  return `from ${grouped(least)} to ${grouped(most)}`;
}

export function whole(least: number, most: number): z.ZodType<number> {
  return figure(
    `a whole number ${between(least, most)}`,
    { type: "integer", minimum: least, maximum: most },
    ({ value, percent }) => !percent && Number.isInteger(value) && value >= least && value <= most && value,
  );
}

/** A number that may have a fraction: `0.5` or `1/2`. */
export function amount(least: number, most: number): z.ZodType<number> {
  return figure(`a number ${between(least, most)}`, { type: "number", minimum: least, maximum: most }, (found) => {
    const value = fractionOf(found);
    return (!found.percent || most <= 1) && value >= least && value <= most && value;
  });
}

/** Percentage points: `45` and `45%` both give 45. */
export function points(least: number, most: number): z.ZodType<number> {
  const words = `percentage points ${between(least, most)}`;
  return figure(words, { type: "number", minimum: least, maximum: most }, ({ value, percent }) => {
    if (!percent && value !== 0 && Math.abs(value) < 1)
      return `has two readings; write ${Number((value * 100).toPrecision(12))}% or ${value}%`;
    return value >= least && value <= most && value;
  });
}

/** A fraction of 1: `45%`, `0.45` and `9/20` all give 0.45. */
export function share(): z.ZodType<number> {
  return figure("a share from 0% to 100%", { type: "number", minimum: 0, maximum: 1 }, (found) => {
    const value = fractionOf(found);
    if (!found.percent && value > 1 && value <= 100) return `is more than the whole; did you mean ${value}%?`;
    return value >= 0 && value <= 1 && value;
  });
}

export function flag(): z.ZodType<boolean> {
  const json = { anyOf: [{ type: "boolean" as const }, { enum: ["yes", "no", "on", "off"] }] };
  return reader({ kind: "plain", words: "true or false", json }, (written, reading) => {
    const word = typeof written === "object" ? "" : String(written).trim();
    if (/^(true|yes|on)$/i.test(word)) return true;
    return /^(false|no|off)$/i.test(word) ? false : reading.fault(expected("true or false", written));
  });
}

/** Any words. A title such as `1805` is text too. */
export function text(): z.ZodType<string> {
  return reader({ kind: "plain", words: "text", json: { type: ["string", "number"] } }, (written, reading) =>
    typeof written === "object" || written === undefined
      ? reading.fault(
          `${expected("text", written)}${Object.keys(written ?? {}).length > 0 ? "; put it in quotes" : ""}`,
        )
      : String(written),
  );
}

/** A dice expression, or a plain number, as text. No total may be under `least`. */
export function dice(least = -Infinity): z.ZodType<string> {
  return reader({ kind: "plain", words: DICE_WORDS, json: { type: ["string", "integer"] } }, (written, reading) => {
    const roll = readDice(written, reading);
    if (roll && rollOf(roll).min < least) reading.fault(`${roll} can give ${rollOf(roll).min}; the least is ${least}`);
    return roll as string;
  });
}

function oneOf<Name extends string>(names: () => readonly Name[], section?: string): z.ZodType<Name> {
  return reader({ kind: "name", names, section }, (written, reading) => {
    if (typeof written === "object" || written === undefined) return reading.fault(expected(either(names()), written));
    const what = section ? `is not among the ${section}` : "is not a choice";
    return (
      spelt(String(written), names()) ?? reading.fault(`${shown(written)} ${what}; ${hint(String(written), names())}`)
    );
  });
}

export function choice<const Choice extends string>(choices: readonly Choice[]): z.ZodType<Choice> {
  return oneOf(() => choices);
}

/** The exact key of an entry in this section of the rulebook (`ships`), in `tactics` or `fleets`, or one of `others`. */
export function named(section: string, others: readonly string[] = []): z.ZodType<string> {
  return oneOf(() => [...new Set([...others, ...(namesInForce()?.get(section) ?? [])])], section);
}

/** A map with these keys and no others. */
export function keys<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return new Keys({ type: "object", shape, catchall: z.never() }) as z.ZodObject<Shape, z.core.$strict>;
}

/** A map from names that the designer chooses, or from names that `key` allows. `entriesOf` gives their order. */
export function entries<Value>(value: z.ZodType<Value>, key?: z.ZodType<string>): z.ZodType<Record<string, Value>> {
  return reader({ kind: "entries", value, key }, (written, reading) => {
    if (!isMap(written)) return reading.fault(expected("a map of names and values", written));
    const read = new Map<string, Value>();
    for (const [name, entry] of entriesOf(written)) {
      const proper = (key && reading.part(key, name, name)) ?? name;
      if (read.has(proper)) reading.fault(`gives ${proper} a second time; keep one`, name);
      read.set(proper, reading.part(value, entry, name));
    }
    return mapOf([...read]);
  });
}

const SHAPES = { plain: "a plain value", map: "a map", list: "a list" };

/** One schema for a map, another for a list and another for a plain value, so that errors come from the one meant. */
export function byShape<Value>(forms: {
  map?: z.ZodType<Value>;
  list?: z.ZodType<Value>;
  plain?: z.ZodType<Value>;
}): z.ZodType<Value> {
  return reader({ kind: "either", options: Object.values(forms) }, (written, reading) => {
    const isPlainDraw = forms.plain && looksDrawn(written) && formOf(forms.plain).kind === "drawn";
    const meant = Array.isArray(written) ? forms.list : isMap(written) && !isPlainDraw ? forms.map : forms.plain;
    if (meant) return reading.part(meant, written);
    return reading.fault(expected(either(Object.keys(forms).map((form) => SHAPES[form as "map"])), written));
  });
}

/** A value, or a `roll` or `pick` of values. */
export function drawn<Value>(value: z.ZodType<Value>): z.ZodType<Value | Draw<Value>> {
  return reader({ kind: "drawn", value }, (written, reading) => {
    if (looksDrawn(written)) return readDraw(value, written, reading);
    const [key] = isMap(written) ? Object.keys(written) : [];
    if (key === undefined) return reading.part(value, written);
    return reading.fault(`a map here must be a draw, and ${shown(key)} is none; ${hint(key, ["roll", "pick"])}`, key);
  });
}

/** A `roll` and its `rows`, with no gap and no overlap. */
export function table<Result>(row: z.ZodType<Result>): z.ZodType<WrittenTable<Result>> {
  const parts = keys({
    roll: dice().describe("The dice that are rolled."),
    rows: entries(row).describe("What each roll gives, by `7`, `01-05`, `96-00`, `17+` or `6 or less`."),
  });
  return reader(formOf(parts), (written, reading) => {
    const read = reading.part(parts, written);
    const rows = lookUp(written, "rows");
    if (isMap(written) && read.roll && isMap(rows)) checkRows(read.roll, rows, reading);
    return read;
  });
}
