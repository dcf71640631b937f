import stringWidth from "fast-string-width";
import { printable } from "./printable.ts";

const NUMERIC = /^[-+−]?[\d,./]*%?$|^[<>][\d.]+%$/;

type Rows = readonly (readonly string[])[];

function allNumbers([heads, ...rows]: Rows): boolean[] {
  return heads.map((_, at) => rows.every((row) => NUMERIC.test(row[at])));
}

/** Lines of text in columns, headings first. A column of numbers is set to the right. */
export function columns(rows: Rows, numeric = allNumbers(rows)): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, at) => cells.reduce((most, row) => Math.max(most, stringWidth(row[at])), 0));
  const pad = (cell: string, at: number): string => {
    const space = " ".repeat(widths[at] - stringWidth(cell));
    return numeric[at] ? space + cell : cell + space;
  };
  return cells.map((row) => `  ${row.map(pad).join("   ")}`.trimEnd()).join("\n");
}
