import type { Estimate } from "../results/format.ts";
import { freshTrials, type Runner } from "../run/runner.ts";
import { addTallies, NO_TRIALS, reading, type Tally } from "../run/tally.ts";
import { possibleValues } from "../scenario/draws.ts";
import type { Order, Setup } from "../scenario/setup.ts";
import { estimate } from "../stats/interval.ts";
import { opposite } from "../stats/standings.ts";

/** In a tie, the earlier is taken. */
const ORDERS: readonly Order[] = ["board", "ram", "shoot", "flee", "hold"];
/** Trials played by the end of each heat. Clear losers go out early. */
const HEATS = [16, 64, 256, 1024, 4096];
/** Great fleets are slow to play and their fights are seldom close, so they skip the heats past this many ships times trials. */
const MOST_SHIP_TRIALS = 40_000;
/** A tactic that can't beat the leader by more than this is not worth more trials. */
const SLIGHT = 0.01;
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
 */
export async function withBestTactics(runner: Runner, setup: Setup, sides: readonly number[] = [0, 1]): Promise<Setup> {
  const metric = `${setup.fleets[0].name}.score`;
  const all = [...new Set([...ORDERS, ...Object.keys(setup.tactics)])];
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
      score: { mean: 0.5, low: 0, high: 1 },
    })),
  );

  async function playUpTo(pairing: Pairing, trials: number): Promise<void> {
    const range = { from: FIRST_TRIAL + pairing.tallies[0].trials, to: FIRST_TRIAL + trials };
    pairing.tallies = addTallies(pairing.tallies, await runner.play([pairing.setup], range, { only: [metric] }));
    pairing.score = estimate(reading(pairing.tallies[0], metric)) ?? pairing.score;
  }

  let running = choices.map((tactics, side) => tactics.map((tactic) => standing(pairings, side, tactic)));
  for (const trials of heatsFor(setup)) {
    const open = new Set(
      running.filter((side) => side.length > 1).flatMap((side) => side.flatMap(({ threats }) => threats)),
    );
    await Promise.all([...open].map((pairing) => playUpTo(pairing, trials)));
    running = running.map((standings, side) => {
      const [leader, ...rest] = standings
        .map(({ tactic }) => standing(pairings, side, tactic))
        .sort(
          (a, b) => b.worst.mean - a.worst.mean || b.total - a.total || all.indexOf(a.tactic) - all.indexOf(b.tactic),
        );
      return [leader, ...rest.filter(({ worst }) => worst.high > leader.worst.low + SLIGHT)];
    });
  }
  return using(running.map(([leader]) => leader.tactic));
}

interface Standing {
  readonly tactic: string;
  /** Its score against the reply that hurts it most. */
  readonly worst: Estimate;
  /** Its scores against every reply, added up. */
  readonly total: number;
  /** The pairings that could still be its worst. */
  readonly threats: Pairing[];
}

function standing(pairings: readonly Pairing[], side: number, tactic: string): Standing {
  const replies = pairings.filter(({ tactics }) => tactics[side] === tactic);
  const scores = replies.map(({ score }) => (side === 0 ? score : opposite(score)));
  const least = (end: keyof Estimate): number => Math.min(...scores.map((score) => score[end]));
  const worst = { mean: least("mean"), low: least("low"), high: least("high") };
  const total = scores.reduce((sum, { mean }) => sum + mean, 0);
  return { tactic, worst, total, threats: replies.filter((_, at) => scores[at].low < worst.high) };
}

function heatsFor({ fleets }: Setup): number[] {
  const ships = fleets
    .flatMap((fleet) => fleet.ships)
    .reduce((sum, { count }) => sum + Math.max(...possibleValues<number>(count)), 0);
  return HEATS.filter((trials, heat) => heat < 2 || trials * ships <= MOST_SHIP_TRIALS);
}
