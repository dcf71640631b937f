import { z } from "zod";
import { type Document, entriesOf, isMap, keysOf, mapOf, shown } from "../document.ts";
import { hint, spelt } from "../spelling.ts";
import { Reading } from "./form.ts";
import { type Names, namesInForce } from "./names.ts";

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

/**
 * A zod object that takes any spelling of its keys. It remembers each sound map that it has read, so that a study's
 * cells pay only for the parts that they change.
 */
export const Keys = z.core.$constructor<z.ZodObject>("Keys", (schema, definition) => {
  z.ZodObject.init(schema, definition);
  const parse = schema._zod.parse;
  const sound = new WeakMap<Document, { names?: Names; value: unknown }>();
  schema._zod.parse = (payload, context) => {
    const written = payload.value;
    if (!isMap(written)) return parse(payload, context);
    const names = namesInForce();
    const before = sound.get(written);
    if (names && before?.names === names) {
      payload.value = before.value;
      return payload;
    }
    const { shape, catchall } = definition;
    if (!keysOf(written).every((key) => Object.hasOwn(shape, key))) {
      const open = !(catchall instanceof z.ZodNever);
      payload.value = respelt(written, Object.keys(shape), open, new Reading(payload, context));
    }
    const result = parse(payload, context) as z.core.ParsePayload;
    if (result.issues.length === 0) sound.set(written, { names, value: result.value });
    return result;
  };
});
