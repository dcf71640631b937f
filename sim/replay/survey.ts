import { chanceThat } from "../dice/distribution.ts";
import type { Table } from "../dice/table.ts";
import type { Survey } from "../results/format.ts";
import type { Setup } from "../scenario/setup.ts";
import { Course } from "./course.ts";
import { sampleStories } from "./stories.ts";
import type { Sighting, Watcher } from "./witness.ts";
import { witnessFor } from "./witnesses.ts";

/** Ship-rounds. Great fleets are surveyed in fewer trials, each of which rolls far more. */
const MOST_WORK = 500_000;

/** Replays up to `trials` of a cell's first trials with a listener, for what needs every roll. It awaits `pause` between them. */
export async function survey(setup: Setup, trials: number, pause?: () => Promise<void>): Promise<Survey> {
  const witness = witnessFor(setup);
  const course = new Course(witness.gauges);
  // A table may be compiled more than once, so its path is what names it.
  const counts = new Map<string, { table: Table<unknown>; byRow: Map<string, number> }>();
  function countsOf(table: Table<unknown>): Map<string, number> {
    let entry = counts.get(table.path);
    if (entry === undefined) {
      entry = { table, byRow: new Map() };
      counts.set(table.path, entry);
    }
    return entry.byRow;
  }
  witness.tables.forEach(countsOf);

  const watcher: Watcher = {
    step: () => course.step(),
    consults(table, rolled, modifier) {
      const byRow = countsOf(table);
      const { rolls } = table.at(rolled + modifier);
      byRow.set(rolls, (byRow.get(rolls) ?? 0) + 1);
    },
  };
  const sightings: Sighting[] = [];
  for (let trial = 0, work = 0; trial < trials && work < MOST_WORK; trial++) {
    sightings.push(witness.watch(trial, watcher));
    course.endTrial();
    work += sightings[trial].work;
    await pause?.();
  }

  const coverage = [...counts.values()].map(({ table, byRow }) => ({
    table: table.path,
    rows: table.rows.map((row) => ({
      rolls: row.rolls,
      says: witness.rowSays(table, row.rolls),
      count: byRow.get(row.rolls) ?? 0,
      chance: Number(chanceThat(table.roll.distribution, (total) => table.at(total) === row).toPrecision(6)),
    })),
  }));
  return {
    trials: sightings.length,
    coverage,
    course: { clock: witness.clock, ...course.summary() },
    stories: sampleStories(witness, sightings),
  };
}
