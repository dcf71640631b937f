import { type Constraint, solve } from "yalps";
import type { Dial, Position } from "../dials.ts";
import { type Probe, type Prober, shareAt, writtenShare } from "./prober.ts";

// Sequential linear programming: measure the slopes, take the smallest change that would meet the targets if they
// held, and do it again over a shorter reach with more trials.

/**
 * How far each step may move a number, as a share of its span, and the share of the full trials that it looks with.
 * Together they can cross the whole span.
 */
const STEPS = [
  [2 / 5, 1 / 32],
  [1 / 4, 1 / 32],
  [1 / 6, 1 / 32],
  [1 / 10, 1 / 16],
  [1 / 16, 1 / 8],
  [1 / 32, 1 / 4],
];
/** Meeting the targets comes first: a miss costs this many times a change of the same size. */
const MISS_COST = 1000;

/** The targets' metrics near one position, taken as straight lines. */
export interface Slopes {
  readonly centre: Position;
  /** For each target, how far the centre is above it, in the target's unit. */
  readonly misses: readonly number[];
  /** For each dial and target, what the miss gains over the dial's whole span. */
  readonly gains: readonly (readonly number[])[];
}

/** Walks from `start` towards the smallest change that meets the targets. Choices that are not numbers stay put. */
export async function descend(prober: Prober, start: Position): Promise<Slopes | undefined> {
  const full = prober.looks[prober.looks.length - 1];
  let centre = start;
  let slopes: Slopes | undefined;
  for (const [reach, share] of STEPS) {
    const measured = await slopesAt(prober, centre, reach, prober.looks.find((look) => look >= full * share) ?? full);
    if (!measured) return slopes;
    slopes = measured;
    centre = bestStep(prober.dials, slopes, reach);
  }
  const probe = prober.at(centre);
  await probe.playUpTo(full);
  const misses = missesOf(prober, probe);
  return slopes && misses.every(Number.isFinite) ? { centre, misses, gains: slopes.gains } : slopes;
}

function missesOf({ targets }: Prober, probe: Probe): number[] {
  return probe.estimates().map((found, at) => ((found?.mean ?? Number.NaN) - targets[at].value) / targets[at].unit);
}

/** Gives nothing where a metric has no cases. */
async function slopesAt(prober: Prober, centre: Position, reach: number, trials: number): Promise<Slopes | undefined> {
  const pairs = prober.dials.map((dial, at) =>
    [-1, 1].map((way) => prober.at(dial.numbers ? centre.with(at, stepped(dial, centre[at], way * reach)) : centre)),
  );
  const middle = prober.at(centre);
  await Promise.all([middle, ...pairs.flat()].map((probe) => probe.playUpTo(trials)));
  const misses = missesOf(prober, middle);
  const gains = pairs.map(([below, above], at) => {
    const run = shareAt(prober.dials[at], above.position[at]) - shareAt(prober.dials[at], below.position[at]);
    const [low, high] = [below, above].map((probe) => missesOf(prober, probe));
    return high.map((miss, target) => (run === 0 ? 0 : (miss - low[target]) / run));
  });
  return [...misses, ...gains.flat()].every(Number.isFinite) ? { centre, misses, gains } : undefined;
}

function nearestIndex(dial: Dial, share: number): number {
  const off = (index: number): number => Math.abs(shareAt(dial, index) - share);
  return dial.values.reduce<number>((best, _, index) => (off(index) < off(best) ? index : best), 0);
}

/** At least one value along, unless the span ends there. */
function stepped(dial: Dial, index: number, by: number): number {
  const next = nearestIndex(dial, shareAt(dial, index) + by);
  return next === index ? Math.max(0, Math.min(dial.values.length - 1, index + Math.sign(by))) : next;
}

/** Each number is its written value, plus a rise, less a fall. Each target may be missed either way, at a cost. */
function bestStep(dials: readonly Dial[], { centre, misses, gains }: Slopes, reach: number): Position {
  const constraints: Record<string, Constraint> = {};
  const variables: Record<string, Record<string, number>> = {};
  const wanted = misses.map((miss) => -miss);
  for (const [at, dial] of dials.entries()) {
    if (!dial.numbers) continue;
    const written = writtenShare(dial);
    const [min, max] = [-reach, reach].map((by) => shareAt(dial, stepped(dial, centre[at], by)) - written);
    constraints[`dial ${at}`] = { min, max };
    for (const [target, gain] of gains[at].entries()) wanted[target] += gain * (shareAt(dial, centre[at]) - written);
    for (const way of [1, -1]) {
      const effects = gains[at].map((gain, target) => [`target ${target}`, way * gain]);
      variables[`move ${at} ${way}`] = { cost: 1, [`dial ${at}`]: way, ...Object.fromEntries(effects) };
    }
  }
  for (const [target, equal] of wanted.entries()) {
    constraints[`target ${target}`] = { equal };
    for (const way of [1, -1]) variables[`miss ${target} ${way}`] = { cost: MISS_COST, [`target ${target}`]: way };
  }
  const found = new Map(solve({ direction: "minimize", objective: "cost", constraints, variables }).variables);
  return dials.map((dial, at) => {
    const move = (found.get(`move ${at} 1`) ?? 0) - (found.get(`move ${at} -1`) ?? 0);
    return dial.numbers ? nearestIndex(dial, writtenShare(dial) + move) : centre[at];
  });
}

/** How far the slopes say that a position is from the targets, all told. */
export function expectedMiss(dials: readonly Dial[], { centre, misses, gains }: Slopes, position: Position): number {
  const moves = dials.map((dial, at) => shareAt(dial, position[at]) - shareAt(dial, centre[at]));
  return misses
    .map((miss, target) => moves.reduce((sum, move, at) => sum + move * gains[at][target], miss))
    .reduce((sum, miss) => sum + Math.abs(miss), 0);
}
