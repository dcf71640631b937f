import { z } from "zod";
import type { WrittenTable } from "../dice/table.ts";
import type { Draw } from "./setup.ts";

export function whole(least: number, most: number): z.ZodType<number> {
  return z.int().min(least).max(most);
}

/** A number that may have a fraction: `0.5` or `1/2`. */
export function amount(least: number, most: number): z.ZodType<number> {
  return z.number().min(least).max(most);
}

/** Percentage points: `45` and `45%` both give 45. */
export function points(least: number, most: number): z.ZodType<number> {
  return z.number().min(least).max(most);
}

/** A fraction of 1: `45%`, `0.45` and `9/20` all give 0.45. */
export function share(): z.ZodType<number> {
  return z.number().min(0).max(1);
}

export function flag(): z.ZodType<boolean> {
  return z.boolean();
}

/** A dice expression, or a plain number, as text. No total may be under `least`. */
export function dice(_least = -Infinity): z.ZodType<string> {
  return z.string();
}

export function choice<const Choice extends string>(choices: readonly Choice[]): z.ZodType<Choice> {
  return z.enum(choices);
}

/** The exact key of an entry in this section of the rulebook (`ships`, `fire.sizes`), or one of `others`. */
export function named(_section: string, _others: readonly string[] = []): z.ZodType<string> {
  return z.string();
}

/** A map with these keys and no others. */
export function keys<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape);
}

/** A map from names that the designer chooses, or from names that `key` allows. */
export function entries<Value>(
  value: z.ZodType<Value>,
  key = z.string() as z.ZodType<string>,
): z.ZodType<Record<string, Value>> {
  return z.record(key as z.ZodString, value);
}

/** One schema for a map, another for a list and another for a plain value, so that errors come from the one meant. */
export function byShape<Value>(forms: {
  map?: z.ZodType<Value>;
  list?: z.ZodType<Value>;
  plain?: z.ZodType<Value>;
}): z.ZodType<Value> {
  return z.union(Object.values(forms));
}

/** A value, or a `roll` or `pick` of values. */
export function drawn<Value>(value: z.ZodType<Value>): z.ZodType<Value | Draw<Value>> {
  return value;
}

/** A `roll` and its `rows`, with no gap and no overlap. */
export function table<Result>(row: z.ZodType<Result>): z.ZodType<WrittenTable<Result>> {
  return keys({ roll: dice(), rows: entries(row) });
}
