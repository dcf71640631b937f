import { type Reading, reading } from "../../run/tally.ts";
import type { Setup } from "../../scenario/setup.ts";
import { scoreOf } from "../metrics.ts";
import { FIGHTING, withBestTactics } from "../tactics.ts";
import { bought, type Costs, type Market, middleOf, playAcross, trialsFor } from "./market.ts";

/** Tactics are chosen again once the ratio of the costs has moved by this much, in logs. */
const STALE = 0.2;

export interface Effort {
  /** The first trial's number. */
  readonly first: number;
  /** The share of the pair's trials to play. */
  readonly share: number;
  /** How many budgets to spread them over. */
  readonly parts: number;
}

/** Two entries of a price list, which meet again and again as their costs move. */
export class Bout {
  private chosenAt = Infinity;

  constructor(
    private readonly market: Market,
    readonly pair: readonly [number, number],
    private setup: Setup,
  ) {}

  /** Lets each side choose its tactic for these costs. A choice that is not `final` is quick, and is kept a while. */
  async rethink(costs: Costs, final: boolean): Promise<void> {
    const { runner, budgets, chooses } = this.market;
    const ratio = Math.log(costs[0] / costs[1]);
    if (!chooses || (!final && Math.abs(ratio - this.chosenAt) < STALE)) return;
    this.chosenAt = ratio;
    const middling = bought(this.setup, costs, middleOf(budgets));
    // A fleet that runs may draw at any price, which says nothing of its worth.
    this.setup = await withBestTactics(runner, middling, [0, 1], { orders: FIGHTING, most: final ? 128 : 16 });
  }

  /** The first entry's score. */
  async play(costs: Costs, { first, share, parts }: Effort): Promise<Reading> {
    const trials = trialsFor(this.market, costs) * share;
    return reading(await playAcross(this.market, this.setup, costs, { first, trials, parts }), scoreOf(this.setup));
  }
}
