import type { NonNormalizedSpec } from "vega-lite/types_unstable/spec/index.js";
import type { Results, Story } from "../sim/results/format.ts";
import type { Colour } from "./palette.ts";

/** A table shows a number as its `text`, and exports its `value`: for an interval, both ends. */
export type Entry = string | { readonly text: string; readonly value: number | readonly [number, number] };

/** The first column names the rows. */
export interface Table {
  readonly kind: "table";
  readonly heads: readonly string[];
  readonly rows: readonly (readonly Entry[])[];
}

export interface Series {
  readonly label: string;
  readonly colour: Colour;
}

/** One Vega-Lite view. The page gives it its width and its theme. */
export interface Panel {
  readonly title?: string;
  readonly spec: NonNormalizedSpec;
}

export interface Caption {
  readonly title: string;
  /** How to read the chart, and what its intervals are. */
  readonly note?: string;
}

export interface Figure extends Caption {
  readonly kind: "figure";
  readonly key: readonly Series[];
  readonly panels: readonly Panel[];
  readonly table: Table;
}

/** What a terminal and Markdown can show as well as the page. */
export type PlainBlock =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "list"; readonly items: readonly string[] }
  | { readonly kind: "code"; readonly code: string }
  | Table;

export interface Card {
  readonly title: string;
  readonly tag?: string;
  readonly colour?: Colour;
  readonly blocks: readonly Block[];
}

export type Block =
  | PlainBlock
  | Figure
  | { readonly kind: "log"; readonly chapters: Story["chapters"] }
  | { readonly kind: "fold"; readonly title: string; readonly blocks: readonly Block[] }
  | { readonly kind: "cards"; readonly cards: readonly Card[] };

/** Every string is plain text, which each format escapes in its own way. */
export interface Section {
  /** Its anchor in the page. */
  readonly id: string;
  readonly title: string;
  /** Which cell it describes, in a study of several. */
  readonly scope?: string;
  /** Sentences for the opening of the report. The first finding of the first section is the answer. */
  readonly findings: readonly string[];
  /** A line under the findings in the page, which links to this section. */
  readonly caveat?: string;
  /** What follows the findings on the terminal and in summary.md: a short table, a command. */
  readonly brief?: readonly PlainBlock[];
  /** What summary.md adds to that, since its readers may not have the scenario. */
  readonly context?: readonly PlainBlock[];
  /** The section's body in the page. */
  readonly blocks: readonly Block[];
}

/** Gives nothing when the results hold nothing for this section. */
export type SectionMaker = (results: Results) => Section | undefined;

export function text(...sentences: string[]): PlainBlock[] {
  return sentences.length > 0 ? [{ kind: "text", text: sentences.join(" ") }] : [];
}

export function list(items: readonly string[]): PlainBlock[] {
  return items.length > 0 ? [{ kind: "list", items }] : [];
}

export function code(code: string): PlainBlock {
  return { kind: "code", code };
}

export function table(heads: Table["heads"], rows: Table["rows"]): Table {
  return { kind: "table", heads, rows };
}

export function fold(title: string, blocks: readonly Block[]): Block {
  return { kind: "fold", title, blocks };
}

export function entryText(entry: Entry): string {
  return typeof entry === "string" ? entry : entry.text;
}

/** Whether each column holds numbers, which are set to the right. */
export function numericColumns({ heads, rows }: Table): boolean[] {
  return heads.map((_, column) => rows.some((row) => typeof row[column] === "object"));
}

export const BRIEF_ROWS = 16;

/** A table's first rows, for places where it can't be folded away. */
export function shortened({ heads, rows }: Table): PlainBlock[] {
  const rest = rows.length - BRIEF_ROWS;
  return [table(heads, rows.slice(0, BRIEF_ROWS)), ...(rest > 0 ? text(`The report has ${rest} more.`) : [])];
}
