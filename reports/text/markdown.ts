import { markdownTable } from "markdown-table";
import type { Results } from "../../sim/results/format.ts";
import { entryText, numericColumns, type PlainBlock, type Section } from "../section.ts";
import { PARTIAL, runLine } from "../words/run.ts";

/** Keeps text from being read as Markdown, HTML or a mention. */
function literal(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|~&$@#]|^[-+=](?=\s|$)/g, "\\$&")
    .replace(/^(\d+)([.)] )/, "$1\\$2");
}

function blockMarkdown(block: PlainBlock): string {
  switch (block.kind) {
    case "text":
      return literal(block.text);
    case "list":
      return block.items.map((item) => `- ${literal(item)}`).join("\n");
    case "code": {
      const fence = "`".repeat(Math.max(2, ...(block.code.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
      return [fence, block.code, fence].join("\n");
    }
    case "table": {
      const rows = [block.heads, ...block.rows].map((row) => row.map((entry) => literal(entryText(entry))));
      return markdownTable(rows, { align: numericColumns(block).map((numeric) => (numeric ? "r" : "l")) });
    }
  }
}

/** summary.md, for a pull request or a forum post. */
export function summaryMarkdown(results: Results, sections: readonly Section[]): string {
  const [answer, ...rest] = sections.flatMap(({ findings }) => findings);
  const paragraphs = [
    `# ${literal(results.title)}`,
    results.partial && `> ${PARTIAL}`,
    answer && `**${literal(answer)}**`,
    blockMarkdown({ kind: "list", items: rest }),
    ...sections.flatMap(({ context = [], brief = [] }) => [...context, ...brief].map(blockMarkdown)),
    `_${literal(runLine(results))} · seatrial ${literal(results.version)}_`,
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
