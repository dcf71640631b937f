import type { Results } from "../../sim/results/format.ts";
import { columns } from "../../sim/words/columns.ts";
import { printable } from "../../sim/words/printable.ts";
import { entryText, numericColumns, type PlainBlock, type Section, type Table } from "../section.ts";
import { PARTIAL, runLine } from "../words/run.ts";

export function tableLines(table: Table): string[] {
  const rows = [table.heads, ...table.rows].map((row) => row.map(entryText));
  return columns(rows, numericColumns(table)).split("\n");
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
