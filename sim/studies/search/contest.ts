import type { Contender } from "../../results/format.ts";
import { freshTrials, type Runner } from "../../run/runner.ts";
import { addTallies, reading } from "../../run/tally.ts";
import type { FleetSetup, Setup } from "../../scenario/setup.ts";
import { pairedDifference } from "../../stats/difference.ts";
import { estimate, meanOf } from "../../stats/interval.ts";
import { RISK } from "../../stats/quantile.ts";
import { EVEN } from "../../stats/standings.ts";
import type { Yard } from "../made-to-order.ts";
import { inWords } from "../matrix.ts";
import type { Played } from "../study.ts";
import { type Build, mixedBuilds } from "./builds.ts";
import type { SearchKeys } from "./keys.ts";
import { FINALISTS, Race } from "./race.ts";

const USUAL_TRIALS = 4000;
/** The heats need only find the finalists, so they stop at this share of the trials that the finalists get. */
const RACED = 1 / 4;

/** What every contest of one search has in common. */
export interface Brief {
  readonly yard: Yard;
  readonly keys: SearchKeys;
  readonly fleet: string;
  readonly builds: readonly Build[];
  /** An engagement under the scenario's rules and conditions, whose fleets are to be replaced. */
  readonly arena: Setup;
}

export interface Contest {
  /** The best on fresh trials first. */
  readonly finalists: { build: Build; found: Contender }[];
  readonly own?: Contender;
  /** One group for each opponent: the designer's own fleet if any, and then the finalists in order. */
  readonly played: Played[];
  readonly builds: number;
  readonly trials: number;
  readonly fullSweep: number;
}

export function trialsOf({ yard }: Brief): number {
  return yard.scenario.trials ?? USUAL_TRIALS;
}

/** "2 × longship, 75 archers (shoot); 2 × knarr (ram)". */
export function withTactics(fleet: FleetSetup, arena: Setup): string {
  const squadrons = fleet.ships.map(({ tactic = fleet.tactic, ...ship }) => {
    const words = inWords({ ...fleet, ships: [ship] }, arena);
    return typeof tactic === "string" ? `${words} (${tactic})` : words;
  });
  return squadrons.join("; ");
}

/** Finds the best few builds against these opponents, and plays them on fresh trials beside the designer's `own` fleet. */
export async function contest(
  brief: Brief,
  runner: Runner,
  opponents: readonly FleetSetup[],
  own?: FleetSetup,
): Promise<Contest> {
  const { yard, keys, fleet: name, arena } = brief;
  const trials = trialsOf(brief);
  const setupsOf = ({ fleet }: Pick<Build, "fleet">): Setup[] =>
    opponents.map((opponent) => ({ ...arena, fleets: [{ ...fleet, name }, opponent] }));
  const race = new Race({ runner, fleet: name, setupsOf, trials: Math.ceil(trials * RACED) });
  const alone = await race.run(brief.builds);
  const ranked = keys.choose.mixed ? await race.run(mixedBuilds(yard, keys.budget, alone)) : alone;

  const entered = [...(own ? [{ fleet: own }] : []), ...ranked.slice(0, FINALISTS)];
  const setups = entered.map(setupsOf);
  const tallies = await Promise.all(
    opponents.map((_, at) =>
      runner.play(
        setups.map((each) => each[at]),
        freshTrials(1000 + at, trials),
      ),
    ),
  );
  const pooled = tallies.reduce(addTallies);
  const scores = pooled.map((tally) => reading(tally, `${name}.score`));
  const found = pooled.map(
    (tally, at): Contender => ({
      fields: withTactics(setups[at][0].fleets[0], arena),
      cost: meanOf(reading(tally, `${name}.cost`)) ?? 0,
      lost: meanOf(reading(tally, `${name}.cost-lost`)) ?? 0,
      score: estimate(scores[at]) ?? EVEN,
      against: tallies.map((each) => estimate(reading(each[at], `${name}.score`)) ?? EVEN),
      lead: own && at > 0 ? pairedDifference(scores[at], scores[0], RISK / FINALISTS) : undefined,
    }),
  );

  const first = own ? 1 : 0;
  const order = [...found.keys()]
    .slice(first)
    .sort((a, b) => found[b].score.mean - found[a].score.mean || found[a].lost - found[b].lost);
  const played = opponents.flatMap(({ name: against }, opponent): Played[] => {
    const members = [...(own ? [0] : []), ...order].map((at, place) => ({
      cell: {
        settings: { against },
        variant: at < first ? null : `build ${place + 1 - first}`,
        setup: setups[at][opponent],
      },
      tally: tallies[opponent][at],
    }));
    // Tallies are paired with the first that was played. Only the designer's own fleet is sure to have stayed first.
    const groups = own ? [members] : members.map((member) => [member]);
    return groups.map((group) => ({ group: group.map(({ cell }) => cell), tallies: group.map(({ tally }) => tally) }));
  });
  return {
    finalists: order.map((at) => {
      const build = ranked[at - first];
      return { build, found: { ...found[at], fleet: build.written } };
    }),
    own: own && found[0],
    played,
    builds: ranked.length,
    trials: race.spent + entered.length * opponents.length * trials,
    fullSweep: (ranked.length + first) * opponents.length * trials,
  };
}
