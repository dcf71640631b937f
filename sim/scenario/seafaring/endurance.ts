import { weighted } from "../../dice/distribution.ts";
import { Roll, rollOf } from "../../dice/roll.ts";
import type { Book } from "./book-schema.ts";

/** Too small a chance to show in a draw. */
const NEGLIGIBLE = 1e-12;

/** The round, or minute, of rowing in which a crew fails a fatigue check. One past the time limit stands for never. */
export function endurance({ fatigue, engagement, bands }: Book, freeChecks: number): Roll {
  const limit = engagement["time-limit"] + Math.max(...Object.values(bands).map(({ minutes }) => minutes));
  const intervals = rollOf(fatigue.interval).distribution;
  // The chance that a count starts at each time, first after each free check and then after any check passed.
  let starts = new Float64Array(limit + 1).fill(1, 0, 1);
  const checksAt = (time: number): number => {
    let chance = 0;
    for (let at = 0; at < intervals.length && intervals[at][0] <= time; at++)
      chance += intervals[at][1] * starts[time - intervals[at][0]];
    return chance;
  };
  for (let check = 0; check < freeChecks; check++) starts = starts.map((_, time) => checksAt(time));

  const tires: [number, number][] = [];
  let fresh = 1;
  for (let time = 1; time <= limit && fresh > NEGLIGIBLE; time++) {
    const checks = checksAt(time);
    starts[time] += checks * (1 - fatigue.chance);
    tires.push([time, checks * fatigue.chance]);
    fresh -= checks * fatigue.chance;
  }
  return new Roll(weighted([...tires, [limit + 1, fresh]]));
}
