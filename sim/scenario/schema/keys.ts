import { z } from "zod";
import { type Document, entriesOf, isMap, keysOf, mapOf, shown } from "../document.ts";
import { hint, spelt } from "../spelling.ts";
import { Reading } from "./form.ts";
import { remembering } from "./names.ts";

export const UNKNOWN_KEY = "unknown key";

/** The map with its keys as the shape spells them. Those that it does not know are reported, unless it is open. */
function respelt(written: Document, known: readonly string[], open: boolean, reading: Reading): Document {
  const kept = new Map<string, unknown>();
  for (const [key, value] of entriesOf(written)) {
    const proper = spelt(key, known) ?? (open ? key : undefined);
    if (proper === undefined) reading.fault(`${UNKNOWN_KEY} ${shown(key)}; ${hint(key, known)}`, key);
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
      payload.value = respelt(payload.value, Object.keys(shape), open, new Reading(payload, context));
    }
    return parse(payload, context) as z.core.ParsePayload;
  });
});
