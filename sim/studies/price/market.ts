import type { Keep } from "../../run/counter.ts";
import type { Range } from "../../run/ledger.ts";
import type { Runner } from "../../run/runner.ts";
import { addTallies, BATCHES, type Tally } from "../../run/tally.ts";
import type { Setup } from "../../scenario/setup.ts";
import { scoreOf } from "../metrics.ts";
import type { Budgets } from "./keys.ts";

/** What one ship costs on each side, fitted out and manned. */
export type Costs = readonly number[];

export interface Market {
  readonly runner: Runner;
  readonly budgets: Budgets;
  /** Whether fleets choose their own tactics. */
  readonly chooses: boolean;
  /** The trials for each pair, if the scenario gives them. */
  readonly trials?: number;
}

const USUAL_TRIALS = 4096;
/** Great fleets are slow to play, but a little gold moves their score a long way, so they need fewer trials. */
const MOST_SHIP_TRIALS = 40_000;

/** The middles of equal parts of the span. Playing each equally often is a draw from it, with less noise. */
export function budgetsIn({ from, to }: Budgets, parts: number): number[] {
  return Array.from({ length: parts }, (_, part) => Math.round(from + ((to - from) * (part + 0.5)) / parts));
}

export function middleOf(budgets: Budgets): number {
  return budgetsIn(budgets, 1)[0];
}

function countsAt(costs: Costs, budget: number): number[] {
  return costs.map((cost) => Math.floor(budget / cost));
}

/** An engagement of two types, with as many of each as the budget buys. */
export function bought(setup: Setup, costs: Costs, budget: number): Setup {
  const counts = countsAt(costs, budget);
  return {
    ...setup,
    fleets: setup.fleets.map((fleet, side) => ({ ...fleet, ships: [{ ...fleet.ships[0], count: counts[side] }] })),
  };
}

export function trialsFor({ trials, budgets }: Market, costs: Costs): number {
  const [first, second] = countsAt(costs, middleOf(budgets));
  return trials ?? Math.max(2 * BATCHES, Math.min(USUAL_TRIALS, MOST_SHIP_TRIALS / (first + second)));
}

/** The `part`th of equal runs of trials that start at `first`, and come to `trials` or a few more. */
export function runOf(first: number, trials: number, part: number, parts: number): Range {
  const each = Math.ceil(trials / parts);
  return { from: first + part * each, to: first + (part + 1) * each };
}

export function pooled(tallies: readonly (readonly Tally[])[]): Tally {
  return tallies.reduce(addTallies)[0];
}

/** The first fleet's score, over `parts` budgets across the span. */
export async function playAcross(
  { runner, budgets }: Market,
  setup: Setup,
  costs: Costs,
  { first, trials, parts }: { first: number; trials: number; parts: number },
): Promise<Tally> {
  // Budgets that buy the same fleets lie side by side, and are played as one.
  const runs = new Map<string, Range & { budget: number }>();
  for (const [part, budget] of budgetsIn(budgets, parts).entries()) {
    const key = countsAt(costs, budget).join();
    const { from, to } = runOf(first, trials, part, parts);
    runs.set(key, { budget, from: runs.get(key)?.from ?? from, to });
  }
  const keep: Keep = { only: [scoreOf(setup)], batched: [scoreOf(setup)] };
  return pooled(
    await Promise.all([...runs.values()].map((run) => runner.play([bought(setup, costs, run.budget)], run, keep))),
  );
}
