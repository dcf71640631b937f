import type { Search } from "../../results/format.ts";
import type { Runner } from "../../run/runner.ts";
import { independentDifference } from "../../stats/difference.ts";
import { RISK } from "../../stats/quantile.ts";
import { EVEN } from "../../stats/standings.ts";
import type { Build } from "./builds.ts";
import { type Brief, type Contest, contest } from "./contest.ts";
import { FINALISTS } from "./race.ts";

export const MOST_COUNTERS = 6;

/** Searches for the counter to each winner in turn, until one has none, or an earlier winner comes round again. */
export async function counters(
  brief: Brief,
  runner: Runner,
  first: Build,
): Promise<{ contests: Contest[]; found: Omit<NonNullable<Search["counters"]>, "start"> }> {
  const winners = [JSON.stringify(first.written)];
  const contests: Contest[] = [];
  const chain = (): Search["best"] => contests.map(({ finalists }) => finalists[0].found);
  let holder = first;
  while (contests.length < MOST_COUNTERS) {
    const name = `${brief.fleet}-${winners.length}`;
    contests.push(await contest(brief, runner, [{ ...holder.fleet, name }]));
    const [{ build, found }] = contests[contests.length - 1].finalists;
    const written = JSON.stringify(build.written);
    const again = winners.indexOf(written);
    const beats = independentDifference(found.score, EVEN, RISK / FINALISTS).verdict === "higher";
    if (!beats || again === winners.length - 1) return { contests, found: { chain: chain(), ending: "unbeaten" } };
    if (again >= 0) return { contests, found: { chain: chain(), ending: "cycle", backTo: again } };
    winners.push(written);
    holder = build;
  }
  return { contests, found: { chain: chain(), ending: "open" } };
}
