import stringWidth from "string-width";
import type { Results } from "../../sim/results/format.ts";
import { entryText, numericColumns, type PlainBlock, type Section, type Table } from "../section.ts";
import { PARTIAL, runLine } from "../words/run.ts";

/** A name can't move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
}

export function tableLines(table: Table): string[] {
  const rows = [table.heads, ...table.rows].map((row) => row.map((entry) => printable(entryText(entry))));
  const widths = table.heads.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column]))));
  const numeric = numericColumns(table);
  const pad = (text: string, column: number): string => {
    const space = " ".repeat(widths[column] - stringWidth(text));
    return numeric[column] ? space + text : text + space;
  };
  return rows.map((row) => `  ${row.map(pad).join("   ")}`.trimEnd());
}

function blockLines(block: PlainBlock): string[] {
  switch (block.kind) {
    case "text":
      return [block.text];
    case "list":
      return block.items.map((item) => `- ${item}`);
    case "code":
      return block.code.split("\n").map((line) => `  ${line}`);
    case "table":
      return tableLines(block);
  }
}

export function terminalText(results: Results, sections: readonly Section[]): string {
  const paragraphs = [
    [results.title, runLine(results)],
    results.partial ? [PARTIAL] : [],
    sections.flatMap(({ findings }) => findings),
    ...sections.map(({ brief = [] }) => brief.flatMap(blockLines)),
  ];
  return paragraphs
    .filter(({ length }) => length > 0)
    .map((lines) => lines.map(printable).join("\n"))
    .join("\n\n");
}
