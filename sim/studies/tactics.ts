import type { Estimate } from "../results/format.ts";
import { freshTrials, type Runner } from "../run/runner.ts";
import { addTallies, NO_TRIALS, reading, type Tally } from "../run/tally.ts";
import { possibleValues } from "../scenario/draws.ts";
import type { Order, Setup } from "../scenario/setup.ts";
import { estimate } from "../stats/interval.ts";
import { opposite, UNKNOWN } from "../stats/standings.ts";
import { scoreOf } from "./metrics.ts";

/** In a tie, the earlier is taken. */
export const FIGHTING: readonly Order[] = ["board", "ram", "shoot"];
export const ORDERS: readonly Order[] = [...FIGHTING, "flee", "hold"];
/** Trials played by the end of each heat. Clear losers go out early. */
const HEATS = [2, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096];
/** Great fleets are slow to play and their fights are seldom close, so they skip the heats past this many ships times trials. */
const MOST_SHIP_TRIALS = 12_000;
const LEAST_TRIALS = 32;
/** A tactic that can't beat the leader by more than this is not worth more trials. */
const SLIGHT = 0.02;
/** No study counts these trials, so that the choice does not flatter its own score. */
const { from: FIRST_TRIAL } = freshTrials(8000, 0);

interface Pairing {
  readonly tactics: readonly [string, string];
  readonly setup: Setup;
  tallies: readonly Tally[];
  /** The first fleet's. */
  score: Estimate;
}

/**
 * The same engagement, with each fleet using the tactic that does best against the other's best reply: one of the five
 * orders, or of the scenario's own tactics. The choice depends only on the setup. `sides` are the fleets that may choose.
 * A study that chooses many times can narrow the `orders`, and set the `most` trials for a pair of tactics.
 */
export async function withBestTactics(
  runner: Runner,
  setup: Setup,
  sides: readonly number[] = [0, 1],
  { orders = ORDERS, most = Infinity } = {},
): Promise<Setup> {
  const metric = scoreOf(setup);
  const all = [...new Set([...orders, ...Object.keys(setup.tactics)])];
  const choices = [0, 1].map((side) => (sides.includes(side) ? all : [""]));
  const using = (tactics: readonly string[]): Setup => ({
    ...setup,
    fleets: setup.fleets.map((fleet, side) => ({ ...fleet, tactic: tactics[side] || fleet.tactic })),
  });
  const pairings: Pairing[] = choices[0].flatMap((first) =>
    choices[1].map((second) => ({
      tactics: [first, second],
      setup: using([first, second]),
      tallies: [NO_TRIALS],
      score: UNKNOWN,
    })),
  );

  async function playUpTo(pairing: Pairing, trials: number): Promise<void> {
    const range = { from: FIRST_TRIAL + pairing.tallies[0].trials, to: FIRST_TRIAL + trials };
    pairing.tallies = addTallies(pairing.tallies, await runner.play([pairing.setup], range, { only: [metric] }));
    pairing.score = estimate(reading(pairing.tallies[0], metric)) ?? pairing.score;
  }

  function ranked(side: number): Standing[] {
    return choices[side]
      .map((tactic) => standing(pairings, side, tactic))
      .sort((a, b) => b.worst.mean - a.worst.mean || b.total - a.total);
  }

  /** The leader must hold against every reply, but one good reply is enough to put a challenger out. */
  function inDoubt(side: number): Pairing[] {
    const [leader, ...rest] = ranked(side);
    const challengers = rest.filter(({ worst }) => worst.high > leader.worst.low + SLIGHT);
    return challengers.length > 0 ? [...leader.threats, ...challengers.map(({ threats }) => threats[0])] : [];
  }

  const [first, ...heats] = heatsFor(setup).filter((trials) => trials <= most);
  await Promise.all(pairings.map((pairing) => playUpTo(pairing, first)));
  for (const trials of heats) {
    for (;;) {
      const due = new Set(sides.flatMap(inDoubt).filter(({ tallies }) => tallies[0].trials < trials));
      if (due.size === 0) break;
      await Promise.all([...due].map((pairing) => playUpTo(pairing, trials)));
    }
  }
  return using([0, 1].map((side) => ranked(side)[0].tactic));
}

interface Standing {
  readonly tactic: string;
  /** Its score against the reply that hurts it most. */
  readonly worst: Estimate;
  /** Its scores against every reply, added up. */
  readonly total: number;
  /** The pairings that could still be its worst, the likeliest first. */
  readonly threats: Pairing[];
}

function standing(pairings: readonly Pairing[], side: number, tactic: string): Standing {
  const replies = pairings
    .filter(({ tactics }) => tactics[side] === tactic)
    .map((pairing) => ({ pairing, score: side === 0 ? pairing.score : opposite(pairing.score) }))
    .sort((a, b) => a.score.mean - b.score.mean);
  const least = (end: keyof Estimate): number => Math.min(...replies.map(({ score }) => score[end]));
  const worst = { mean: least("mean"), low: least("low"), high: least("high") };
  return {
    tactic,
    worst,
    total: replies.reduce((sum, { score }) => sum + score.mean, 0),
    threats: replies.filter(({ score }) => score.low < worst.high).map(({ pairing }) => pairing),
  };
}

function heatsFor({ fleets }: Setup): number[] {
  const ships = fleets
    .flatMap((fleet) => fleet.ships)
    .reduce((sum, { count }) => sum + Math.max(...possibleValues<number>(count)), 0);
  return HEATS.filter((trials) => trials <= LEAST_TRIALS || trials * ships <= MOST_SHIP_TRIALS);
}
