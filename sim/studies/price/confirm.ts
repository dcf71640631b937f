import type { Estimate, Matrix, Pricing } from "../../results/format.ts";
import { freshTrials } from "../../run/runner.ts";
import { type Reading, reading } from "../../run/tally.ts";
import type { Setup } from "../../scenario/setup.ts";
import { estimate } from "../../stats/interval.ts";
import { type MeanIn, resample } from "../../stats/resample.ts";
import { EVEN } from "../../stats/standings.ts";
import { type Meeting, matrixOf } from "../matrix.ts";
import { scoreOf } from "../metrics.ts";
import type { Played } from "../study.ts";
import { withBestTactics } from "../tactics.ts";
import type { Bout } from "./bout.ts";
import { bought, budgetsIn, type Costs, type Market, middleOf, pooled, runOf, trialsFor } from "./market.ts";

export const CONFIRMED_BUDGETS = 8;

export interface Pairing {
  readonly setup: Setup;
  readonly costs: Costs;
}

export interface RoundRobin {
  /** One cell for each pair and budget. */
  readonly played: Played[];
  readonly matrix: Matrix;
  /** One for each pair, over all the budgets. */
  readonly scores: Reading[];
}

/** Plays a price list as a matrix would, with every tactic allowed, on trials that the fit never saw. */
export async function roundRobin(market: Market, variant: string, pairings: readonly Pairing[]): Promise<RoundRobin> {
  const met = await Promise.all(pairings.map((pairing) => meet(market, variant, pairing)));
  return {
    played: met.flatMap(({ played }) => played),
    matrix: matrixOf(met),
    scores: met.map(({ cell, tally }) => reading(tally, scoreOf(cell.setup))),
  };
}

async function meet(market: Market, variant: string, pairing: Pairing): Promise<Meeting & { played: Played[] }> {
  const { runner, budgets, chooses } = market;
  const { costs } = pairing;
  const middling = bought(pairing.setup, costs, middleOf(budgets));
  const setup = chooses ? await withBestTactics(runner, middling, [0, 1], { most: 128 }) : middling;
  const fleets = setup.fleets.map(({ name }) => name);
  const only = ["draw", "rounds", ...fleets.flatMap((name) => [`${name}.score`, `${name}.win`, `${name}.cost`])];
  const played = await Promise.all(
    budgetsIn(budgets, CONFIRMED_BUDGETS).map(async (budget, part) => {
      const cell = { settings: { budget }, variant, fleets, setup: bought(setup, costs, budget) };
      const run = runOf(freshTrials(1, 0).from, trialsFor(market, costs), part, CONFIRMED_BUDGETS);
      return { group: [cell], tallies: await runner.play([cell.setup], run, { only, batched: [scoreOf(setup)] }) };
    }),
  );
  return {
    played,
    cell: { settings: {}, variant, fleets, setup },
    tally: pooled(played.map(({ tallies }) => tallies)),
  };
}

/** A fleet that would lose can often run for a draw, which makes any prices look even. Here both must fight. */
export async function pitchedScore(bout: Bout, costs: Costs): Promise<Estimate> {
  await bout.rethink(costs, false);
  return estimate(await bout.play(costs, { first: freshTrials(3, 0).from, share: 1 / 2, parts: 32 })) ?? EVEN;
}

/** How far the mean pairing is from an even score, under each list. */
export function imbalances(listed: RoundRobin, fair: RoundRobin): Pricing["imbalance"] {
  const imbalance = ({ scores }: RoundRobin, mean: MeanIn): number =>
    scores.reduce((sum, score) => sum + Math.abs(mean(score) - 0.5), 0) / scores.length;
  const [before, after, change] = resample((mean) => {
    const [first, second] = [imbalance(listed, mean), imbalance(fair, mean)];
    return [first, second, second - first];
  });
  const held = ({ mean, low, high }: Estimate): Estimate => ({
    mean,
    low: Math.max(0, low),
    high: Math.min(0.5, high),
  });
  return { list: held(before), fair: held(after), change };
}
