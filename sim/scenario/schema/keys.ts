import { z } from "zod";
import { type Document, entriesOf, isMap, keysOf, mapOf, shown } from "../document.ts";
import { hint, spelt } from "../spelling.ts";
import { formOf, Reading } from "./form.ts";
import { namesInForce, remembering } from "./names.ts";

/** The likely fix for a key that a map does not have. It may be a slip, or belong one level down. */
export function fixForKey(key: string, shape: z.core.$ZodShape): string {
  const home = Object.keys(shape).find((name) => {
    const form = formOf(shape[name]);
    return spelt(key, form.kind === "keys" ? Object.keys(form.shape) : (namesInForce()?.get(name) ?? []));
  });
  return home ? `it goes under ${home}` : hint(key, Object.keys(shape));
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
