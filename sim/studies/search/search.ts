import type { Search } from "../../results/format.ts";
import { asMap, keysOf } from "../../scenario/document.ts";
import type { FleetSetup } from "../../scenario/setup.ts";
import { spelt } from "../../scenario/spelling.ts";
import { grouped } from "../../words/numbers.ts";
import { checkScoresFights } from "../clashes.ts";
import { BUDGET_SETTINGS, matchup, namesAmong, type Yard } from "../made-to-order.ts";
import type { Findings, Layout, Session, StudyScenario } from "../study.ts";
import { plainBuilds } from "./builds.ts";
import { type Brief, contest, trialsOf, withTactics } from "./contest.ts";
import { counters, MOST_COUNTERS } from "./counters.ts";
import type { SearchKeys } from "./keys.ts";
import { FINALISTS } from "./race.ts";

/** Finds the strongest fleets that a budget can buy. */
export function layOut(scenario: StudyScenario): Layout {
  checkScoresFights(scenario, "search");
  const keys = scenario.studies.search as SearchKeys;
  const yard: Yard = { scenario, place: ["search"] };
  const known = keysOf(asMap(scenario.valueAt(["fleets"])));
  const asked = keys.fleet ?? known[0] ?? "navy";
  const fleet = spelt(asked, known) ?? asked;
  const written = (name: string): FleetSetup => scenario.setup({}, { fleets: [name, name] }).fleets[0];
  const own = known.includes(fleet) ? written(fleet) : undefined;
  const builds = plainBuilds(yard, keys);
  const [{ written: sample, fleet: anyFleet }] = builds;
  const arena = matchup(
    yard,
    [
      [fleet, sample],
      [`${fleet}-0`, sample],
    ],
    BUDGET_SETTINGS,
  );
  const inTurn = typeof keys.against === "string" && spelt(keys.against, ["best"]) !== undefined;
  const opponents = inTurn
    ? [{ ...(own ?? anyFleet), name: `${fleet}-0` }]
    : opponentsOf(scenario, keys, known, fleet).map(written);
  const brief: Brief = { yard, keys, fleet, builds, arena };

  async function conduct({ runner }: Session): Promise<Findings> {
    const first = await contest(brief, runner, opponents, inTurn ? undefined : own);
    const turns = inTurn ? await counters(brief, runner, first.finalists[0].build) : undefined;
    const contests = [first, ...(turns?.contests ?? [])];
    const search: Search = {
      fleet,
      budget: keys.budget,
      against: opponents.map(({ name }) => name),
      builds: first.builds,
      trials: contests.reduce((sum, { trials }) => sum + trials, 0),
      fullSweep: contests.reduce((sum, { fullSweep }) => sum + fullSweep, 0),
      best: first.finalists.map(({ found }) => found),
      own: first.own,
      counters: turns && { start: withTactics(opponents[0], arena), ...turns.found },
    };
    return { played: contests.flatMap(({ played }) => played), fields: () => ({ search }) };
  }

  const finalists = Math.min(FINALISTS, builds.length);
  const raced = `${grouped(builds.length)} builds to race${keys.choose.mixed ? ", besides mixed fleets" : ""}`;
  const times = inTurn ? `, up to ${MOST_COUNTERS + 1} times over` : "";
  return {
    cells: opponents.length * (finalists + Number(own !== undefined && !inTurn)),
    samples: [{ ...arena, fleets: [arena.fleets[0], opponents[0]] }],
    adaptive: `${raced}, and then ${grouped(trialsOf(brief))} fresh trials for each of the best ${finalists}${times}`,
    conduct,
  };
}

function opponentsOf(
  scenario: StudyScenario,
  { against }: SearchKeys,
  known: readonly string[],
  fleet: string,
): string[] {
  const place = ["search", "against"];
  const listed = against === undefined ? known.filter((name) => name !== fleet) : [against].flat();
  if (listed.length === 0) throw scenario.error(place, "search needs an opponent; add a fleet, or say against: best");
  const names = namesAmong(scenario, listed, known, place);
  if (names.includes(fleet)) {
    throw scenario.error(place, `${fleet} is the fleet being built; to find what beats it, say against: best`);
  }
  return names;
}
