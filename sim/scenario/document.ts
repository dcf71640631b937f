/** A map of plain data, as a designer wrote it. Documents are never changed in place, so cells share their parts. */
export type Document = Readonly<Record<string, unknown>>;

/** JavaScript lists keys such as `2` first, whatever their place in the file. */
const writtenOrder = new WeakMap<object, readonly string[]>();

export function isMap(value: unknown): value is Document {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Anything but a map counts as an empty one, for steps that run before the shape has been checked. */
export function asMap(value: unknown): Document {
  return isMap(value) ? value : {};
}

export function mapOf<Value>(entries: readonly (readonly [string, Value])[]): Record<string, Value> {
  const map = Object.fromEntries(entries);
  if (entries.some(([key]) => /^\d/.test(key))) writtenOrder.set(map, [...new Set(entries.map(([key]) => key))]);
  return map;
}

/** Like `Object.keys`, but in the order written. */
export function keysOf(map: object): readonly string[] {
  return writtenOrder.get(map) ?? Object.keys(map);
}

/** Like `Object.entries`, but in the order written. */
export function entriesOf<Value>(map: Readonly<Record<string, Value>>): [string, Value][] {
  return keysOf(map).map((key) => [key, map[key]]);
}

export function without(map: Document, ...keys: string[]): Document {
  return mapOf(entriesOf(map).filter(([key]) => !keys.includes(key)));
}

/** A map or list with each of its values changed, less those changed to undefined. The same object if none is. */
export function withValues(parent: unknown, change: (value: unknown, key: string) => unknown): unknown {
  if (typeof parent !== "object" || parent === null) return parent;
  const before = entriesOf(parent as Document);
  const after = before.map(([key, value]) => [key, change(value, key)] as const);
  if (after.every(([, value], at) => value === before[at][1])) return parent;
  const kept = after.filter(([, value]) => value !== undefined);
  return Array.isArray(parent) ? kept.map(([, value]) => value) : mapOf(kept);
}

/** A value in a few words, for a message. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isMap(value)) return keysOf(value).length > 0 ? "a map" : "nothing";
  if (typeof value !== "string") return String(value ?? "nothing");
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 57)}...` : value);
}

/** One of each, where two are the same if their keys would be written the same. */
export function distinct<Item>(items: readonly Item[], key: (item: Item) => unknown = (item) => item): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(key(item)), item])).values()];
}
