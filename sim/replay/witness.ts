import type { Table } from "../dice/table.ts";
import type { Story, Survey } from "../results/format.ts";
import type { Trace } from "../rules/trace.ts";

/** Something to follow through a trial. */
export interface Gauge extends Omit<Survey["course"]["series"][number], "means"> {
  read(): number;
  /** What it reads once the trial is over: its last reading, 0, or nothing at all. */
  readonly after: "last" | "zero" | "absent";
}

export interface Watcher extends Trace {
  /** Called at the start, and after each round or day. */
  step(): void;
}

/** How a trial went, for choosing which to tell. */
export interface Sighting {
  /** Trials that ended the same way have the same result. */
  readonly result: number;
  /** Rounds or days. */
  readonly length: number;
  /** About how many ship-rounds it took to play. */
  readonly work: number;
}

/** Plays a cell's trials with a listener switched on. */
export interface Witness {
  readonly clock: Survey["course"]["clock"];
  readonly gauges: readonly Gauge[];
  /** Every table that the cell could roll on. */
  readonly tables: readonly Table<unknown>[];
  /** What a row does, in words. */
  rowSays(table: Table<unknown>, rolls: string): string;
  watch(trial: number, watcher: Watcher): Sighting;
  tell(trial: number): Story;
}

function ignore(): void {}

/** A listener that hears only these calls. It keeps each other call as it comes, since a proxy is slow to ask. */
export function hearingOnly<Listener extends object>(calls: Partial<Listener>): Listener {
  function get(_: object, call: string): () => void {
    Object.defineProperty(calls, call, { value: ignore });
    return ignore;
  }
  return Object.setPrototypeOf(calls, new Proxy({}, { get }));
}

/** A table's row as the rulebook writes it. */
export function writtenRow(book: unknown, table: Table<unknown>, rolls: string): unknown {
  const [section, ...name] = table.path.split(".");
  return (book as Record<string, Record<string, { rows: Record<string, unknown> }>>)[section][name.join(".")].rows[
    rolls
  ];
}
