import type { Results } from "../sim/results/format.ts";
import { indexPage } from "./html/index-page.ts";
import { reportPage } from "./html/report-page.ts";
import { sectionsOf } from "./sections.ts";
import { resultsCsv } from "./text/csv.ts";
import { summaryMarkdown } from "./text/markdown.ts";
import { terminalText } from "./text/terminal.ts";

/** The text of each of a run's files, by name. The same results always give the same bytes. */
export async function renderFiles(results: Results): Promise<Record<string, string>> {
  const sections = sectionsOf(results);
  return {
    "report.html": reportPage(results, sections),
    "results.csv": resultsCsv(results),
    "summary.md": summaryMarkdown(results, sections),
  };
}

/** A page that links to several reports. Each `folder` is relative to the page, with forward slashes. */
export function renderIndex(entries: readonly { folder: string; results: Results }[]): string {
  return indexPage(
    entries.map((entry) => ({ ...entry, findings: sectionsOf(entry.results).flatMap(({ findings }) => findings) })),
  );
}

/** The findings as plain text, with no line break at the end. */
export function terminalFindings(results: Results): string {
  return terminalText(results, sectionsOf(results));
}
