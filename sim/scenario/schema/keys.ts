import { z } from "zod";
import { either } from "../../words/phrases.ts";
import { type Document, entriesOf, isMap, keysOf, mapOf, shown } from "../document.ts";
import { hint, spelt } from "../spelling.ts";
import { formOf, Reading } from "./form.ts";
import { namesInForce, remembering } from "./names.ts";

/** What people call a key before they have learnt its name. */
const OTHER_WORDS: Readonly<Record<string, readonly string[]>> = {
  title: ["name"],
  rulebook: ["rule-set", "system"],
  trials: ["runs", "iterations"],
  count: ["number", "quantity"],
  range: ["distance"],
  miles: ["distance"],
  marines: ["soldiers", "troops"],
  engines: ["artillery", "weapons"],
  bow: ["weapon", "weapons"],
  hull: ["hp", "hit-points"],
};
/** These are often put in the voyage or the engagement that they bear on. */
const CONDITIONS = ["weather", "season", "waters"];

/** The key of `shape` under which `key` belongs. */
export function homeOf(key: string, shape: z.core.$ZodShape): string | undefined {
  return Object.keys(shape).find((name) => {
    const form = formOf(shape[name]);
    return spelt(key, form.kind === "keys" ? Object.keys(form.shape) : (namesInForce()?.get(name) ?? []));
  });
}

/** The likely fix for a key that a map does not have. It may be a slip or another word, or belong elsewhere. */
export function fixForKey(key: string, shape: z.core.$ZodShape): string {
  const names = Object.keys(shape);
  const meant = names.filter((name) => spelt(key, OTHER_WORDS[name] ?? []));
  if (meant.length > 0) return `did you mean ${either(meant)}?`;
  const home = homeOf(key, shape);
  if (home) return `it goes under ${home}`;
  return spelt(key, CONDITIONS) ? "it goes under conditions, at the top of the scenario" : hint(key, names);
}

export function unknownKey(key: string, shape: z.core.$ZodShape): string {
  return `unknown key ${shown(key)}; ${fixForKey(key, shape)}`;
}

/** The map with its keys as the shape spells them. Those that it does not know are reported, unless it is open. */
function respelt(written: Document, shape: z.core.$ZodShape, open: boolean, reading: Reading): Document {
  const kept = new Map<string, unknown>();
  for (const [key, value] of entriesOf(written)) {
    const proper = spelt(key, Object.keys(shape)) ?? (open ? key : undefined);
    if (proper === undefined) reading.fault(unknownKey(key, shape), key);
    else if (kept.has(proper)) reading.fault(`gives ${proper} a second time; keep one`, key);
    else kept.set(proper, value);
  }
  return mapOf([...kept]);
}

/** A zod object that takes any spelling of its keys. */
export const Keys = z.core.$constructor<z.ZodObject>("Keys", (schema, definition) => {
  z.ZodObject.init(schema, definition);
  const parse = schema._zod.parse;
  schema._zod.parse = remembering((payload, context) => {
    const { shape, catchall } = definition;
    if (isMap(payload.value) && !keysOf(payload.value).every((key) => Object.hasOwn(shape, key))) {
      const open = !(catchall instanceof z.ZodNever);
      payload.value = respelt(payload.value, shape, open, new Reading(payload, context));
    }
    return parse(payload, context) as z.core.ParsePayload;
  });
});
