import type { Estimate, PriceLimit } from "../../results/format.ts";
import { freshTrials } from "../../run/runner.ts";
import type { Reading } from "../../run/tally.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { evenShifts } from "../../stats/even-shifts.ts";
import { meanOf } from "../../stats/interval.ts";
import { resample } from "../../stats/resample.ts";
import type { Bout } from "./bout.ts";
import type { Budgets } from "./keys.ts";

const ROUNDS = 12;
/** A cost's first step, in logs, for each unit of score that it has above a half. */
const FIRST_GAIN = 1.5;
const MOST_GAIN = 4;
/** The changes in the ratio of a pair's costs, in logs, at which the last fit measures its score. */
const GAPS = [-0.24, -0.08, -0.025, 0.025, 0.08, 0.24];
const REACH = 0.3;
/** A score that moves less than this over all those gaps does not fix a price. */
const LEVEL = 0.03;

/** One entry of a price list. */
export interface Ware {
  /** What it costs as listed, fitted out and manned. */
  readonly cost: number;
  /** What it would cost if the ship itself were free. */
  readonly outfit: number;
}

export interface FairCost extends Estimate {
  readonly limit?: PriceLimit;
}

interface Standing {
  readonly least: number;
  readonly most: number;
  readonly floor: PriceLimit;
  cost: number;
  gain: number;
  /** Its mean score in the last round, less a half. */
  edge: number;
  limit?: PriceLimit;
}

function standingOf({ cost, outfit }: Ware, { from, to }: Budgets): Standing {
  const crowded = Math.floor(to / (LIMITS.shipsASide + 1)) + 1;
  const floor = outfit >= crowded ? "free" : "crowded";
  return { least: Math.max(outfit, crowded), most: Math.floor(from), floor, cost, gain: FIRST_GAIN, edge: 0 };
}

function held({ least, most }: Standing, cost: number): number {
  return Math.min(most, Math.max(least, cost));
}

/** The costs at which each ware scores a half against the rest, given a bout for every pair. */
export async function fairCosts(
  wares: readonly Ware[],
  bouts: readonly Bout[],
  anchor: number,
  budgets: Budgets,
): Promise<FairCost[]> {
  const standings = wares.map((ware) => standingOf(ware, budgets));
  for (let round = 0; round < ROUNDS; round++) await haggle(standings, bouts, anchor, round);
  return settle(standings, bouts, anchor);
}

/** Raises the costs of winners and lowers those of losers. A ware that overshoots takes shorter steps. */
async function haggle(standings: Standing[], bouts: readonly Bout[], anchor: number, round: number): Promise<void> {
  const effort = { first: freshTrials(10 + round, 0).from, share: round < ROUNDS / 2 ? 1 / 16 : 1 / 6, parts: 16 };
  // A ware at a limit has no say in the others' prices, so it need not meet another such.
  const due = bouts.filter(({ pair }) => pair.some((at) => !standings[at].limit));
  const scores = await Promise.all(
    due.map(async (bout) => {
      const costs = bout.pair.map((at) => standings[at].cost);
      await bout.rethink(costs, false);
      return meanOf(await bout.play(costs, effort)) ?? 0.5;
    }),
  );
  const steps = standings.map((standing, at) => {
    const edges = due.flatMap(({ pair }, bout) => {
      const side = pair.indexOf(at);
      return side < 0 || standings[pair[1 - side]].limit ? [] : [(scores[bout] - 0.5) * (side === 0 ? 1 : -1)];
    });
    const edge = edges.reduce((sum, one) => sum + one / edges.length, 0);
    if (round > 0) standing.gain = Math.min(MOST_GAIN, standing.gain * (edge * standing.edge < 0 ? 0.45 : 1.2));
    standing.edge = edge;
    return standing.gain * edge;
  });
  for (const [at, standing] of standings.entries()) {
    const wanted = standing.cost * Math.exp(steps[at] - steps[anchor]);
    const cost = held(standing, wanted);
    // It is at a limit only once it has been played there, and has still won or lost.
    const stuck = cost !== wanted && cost === standing.cost && (wanted - cost) * standing.edge > 0;
    standing.limit = stuck ? (wanted > cost ? "unaffordable" : standing.floor) : undefined;
    standing.cost = cost;
  }
}

/** Measures each pair on both sides of where the haggling ended, and solves for even scores in every resample. */
async function settle(standings: readonly Standing[], bouts: readonly Bout[], anchor: number): Promise<FairCost[]> {
  const open = bouts.filter(({ pair }) => pair.every((at) => !standings[at].limit));
  const probed = await Promise.all(open.map((bout) => probe(bout, standings, anchor)));
  const shifts = resample((mean) => {
    const responses = probed.map(({ readings, ...rest }) => ({ ...rest, scores: readings.map(mean) }));
    return evenShifts(standings.length, responses, anchor, REACH);
  });
  return standings.map((standing, at) => {
    const falls = probed
      .filter(({ pair }) => pair.includes(at))
      .map(({ readings }) => (meanOf(readings[0]) ?? 0) - (meanOf(readings[readings.length - 1]) ?? 0));
    const level = at !== anchor && falls.every((fall) => fall < LEVEL);
    const cost = (shift: number): number => held(standing, standing.cost * Math.exp(level ? 0 : shift));
    const { mean, low, high } = shifts[at];
    return {
      mean: cost(mean),
      low: cost(low),
      high: cost(high),
      limit: standing.limit ?? (level ? "level" : undefined),
    };
  });
}

async function probe(
  bout: Bout,
  standings: readonly Standing[],
  anchor: number,
): Promise<{ pair: Bout["pair"]; gaps: number[]; readings: Reading[] }> {
  const { pair } = bout;
  const sides = pair.map((at) => standings[at]);
  await bout.rethink(
    sides.map(({ cost }) => cost),
    true,
  );
  // The anchor's cost is known, so its opponent takes the whole of the gap.
  const firstTakes = pair[0] === anchor ? 0 : pair[1] === anchor ? 1 : 0.5;
  const probes = GAPS.map((gap) => sides.map((one, side) => held(one, one.cost * Math.exp(gap * (firstTakes - side)))));
  const effort = { first: freshTrials(2, 0).from, share: 1 / 2, parts: 32 };
  return {
    pair,
    gaps: probes.map(([first, second]) => Math.log(first / sides[0].cost) - Math.log(second / sides[1].cost)),
    readings: await Promise.all(probes.map((costs) => bout.play(costs, effort))),
  };
}
