import { entriesOf, isMap } from "../document.ts";

/** A value as YAML on one line, ready to paste. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isMap(value)) return /[,:#[\]{}]/.test(String(value)) ? JSON.stringify(value) : String(value);
  return `{ ${entriesOf(value)
    .map(([key, entry]) => `${key}: ${inline(entry)}`)
    .join(", ")} }`;
}
