import type { Range } from "../run/ledger.ts";
import { Interrupted } from "../run/runner.ts";
import { addTallies, NO_TRIALS, readings, type Tally } from "../run/tally.ts";
import { estimate, margin } from "../stats/interval.ts";
import { checksOf } from "./expect.ts";
import { looksFor } from "./looks.ts";
import type { Group, Played, Session, Share } from "./study.ts";

/**
 * Plays a group for as long as the scenario asks: its `trials`, or until it meets its `precision` and its `expect` is
 * decided. If the run is interrupted, it gives what was played. The trial numbers start at `first`.
 */
export async function playGroup(
  { scenario, runner, share }: Session,
  group: Group,
  { batched, first = 0 }: { batched?: readonly string[]; first?: number } = {},
): Promise<Played> {
  const setups = group.map(({ setup }) => setup);
  const looks = looksFor(scenario);
  // A shard sees too little to stop by, so it plays every look, and the merge uses those that it needs.
  const mayStop = looks.length > 1 && share.parts.length === share.of;
  let tallies: readonly Tally[] = setups.map(() => NO_TRIALS);

  function settled(tally: Tally): boolean {
    const decided = checksOf(scenario, tally).every(({ outcome }) => outcome !== "undecided");
    return decided && (scenario.precision === undefined || isPrecise(tally, scenario.precision));
  }

  try {
    for (const [look, trials] of looks.entries()) {
      for (const part of partsOf({ from: first + (looks[look - 1] ?? 0), to: first + trials }, share)) {
        tallies = addTallies(tallies, await runner.play(setups, part, { batched }));
      }
      if (mayStop && tallies.every(settled)) break;
    }
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    tallies = addTallies(tallies, error.tallies);
  }
  return { group, tallies };
}

export function isPrecise(tally: Tally, precision: number): boolean {
  return readings(tally).every((reading) => {
    const rate = reading.measure.kind === "rate" && estimate(reading);
    return !rate || margin(rate) <= precision;
  });
}

function partsOf({ from, to }: Range, { parts, of }: Share): Range[] {
  const edge = (part: number): number => from + Math.round(((to - from) * part) / of);
  return parts.map((part) => ({ from: edge(part - 1), to: edge(part) }));
}
