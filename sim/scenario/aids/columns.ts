import stringWidth from "string-width";
import { entriesOf, isMap } from "../document.ts";
import { printable } from "../printable.ts";

const NUMERIC = /^-?[\d,./]*%?$|^<[\d.]+%$/;

/** Lines of text in columns. A column of numbers below its heading is set to the right. */
export function columns(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, at) => cells.reduce((most, row) => Math.max(most, stringWidth(row[at])), 0));
  const numeric = cells[0].map((_, at) => cells.slice(1).every((row) => NUMERIC.test(row[at])));
  return cells
    .map((row) => {
      const padded = row.map((cell, at) => {
        const space = " ".repeat(widths[at] - stringWidth(cell));
        return numeric[at] ? space + cell : cell + space;
      });
      return `  ${padded.join("  ")}`.trimEnd();
    })
    .join("\n");
}

/** A value as YAML on one line, ready to paste. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isMap(value)) return /[,:#[\]{}]/.test(String(value)) ? JSON.stringify(value) : String(value);
  return `{ ${entriesOf(value)
    .map(([key, entry]) => `${key}: ${inline(entry)}`)
    .join(", ")} }`;
}
