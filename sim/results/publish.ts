import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Results } from "./format.ts";
import { type Files, writeFiles } from "./write.ts";

export const STATUS = { done: 0, unmet: 1, interrupted: 130 } as const;

export const FILE_NAMES = ["results.json", "results.csv", "summary.md", "report.html"];

/** A file with more cells than this is for programs, not eyes, and indenting would double it. */
const MOST_CELLS_INDENTED = 50;

/** How results are shown. */
export interface Output {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly open?: boolean;
}

export interface Published {
  /** As the file gives them. */
  readonly results: Results;
  readonly text: string;
  readonly report: string;
}

export function resultsText(results: Results): string {
  return `${JSON.stringify(results, null, results.cells.length > MOST_CELLS_INDENTED ? 0 : 2)}\n`;
}

/** Writes a run's files. Partial results go beside any whole ones, and whole ones clear the partial away. */
export async function writeResults(folder: string, made: Results): Promise<Published> {
  const text = resultsText(made);
  // Rendered from the text, so that `seatrial report` rebuilds the same bytes.
  const results: Results = JSON.parse(text);
  const report = await writeReport(folder, results, { "results.json": text });
  if (!results.partial) await Promise.allSettled(FILE_NAMES.map((name) => rm(join(folder, partialName(name)))));
  return { results, text, report };
}

/** Writes the files that are made from results, with any `others`, and gives the path of the page. */
export async function writeReport(folder: string, results: Results, others: Files = {}): Promise<string> {
  const { renderFiles } = await import("../../reports/index.ts");
  const files = Object.entries({ ...(await renderFiles(results)), ...others });
  const named = (name: string): string => (results.partial ? partialName(name) : name);
  await writeFiles(folder, Object.fromEntries(files.map(([name, content]) => [named(name), content])));
  return join(folder, named("report.html"));
}

function partialName(name: string): string {
  return name.replace(".", ".partial.");
}

/** Results hold only the scenario's name. Given its `file` as typed, the printed commands work from the same folder. */
export async function printFindings(
  { results, report }: Omit<Published, "text">,
  { json, quiet }: Output,
  file = results.scenario.file,
): Promise<void> {
  if (!json && !quiet) {
    const { terminalFindings } = await import("../../reports/index.ts");
    const findings = terminalFindings({ ...results, scenario: { ...results.scenario, file } });
    console.log(`${findings}\n\nReport: ${report}`);
  } else if (statusOf(results) === STATUS.unmet) {
    console.error(
      `${file}: the balance gate ${results.gate?.outcome === "fail" ? "failed" : "is undecided"}; see ${report}`,
    );
  }
}

export function statusOf({ partial, gate }: Results): number {
  if (partial) return STATUS.interrupted;
  return gate && gate.outcome !== "pass" ? STATUS.unmet : STATUS.done;
}

export async function openPage(path: string): Promise<void> {
  const { default: open } = await import("open");
  await open(resolve(path)).catch((error: Error) => console.error(`${path} could not be opened: ${error.message}`));
}
