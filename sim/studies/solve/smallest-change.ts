import { Dice, Stream } from "../../dice/dice.ts";
import type { Dial, Position } from "../dials.ts";
import { descend, expectedMiss, type Slopes } from "./descent.ts";
import { type Answer, type Probe, type Prober, spreadOver } from "./prober.ts";

// Several paths or targets, or choices that have no order.

/** Up to this many combinations, all are tried, the smallest change first. Most are ruled out at the first look. */
const MOST_TRIED = 2000;
/** How many are tried at once. It is fixed, so that what is played does not depend on the workers. */
const WAVE = 16;
const SCAN_POINTS = 128;
const DESCENTS = 3;
/** In choosing where to start a descent, a miss counts this many times a change. */
const MISS_WEIGHT = 4;
/** Where a descent ends, the likeliest few of about this many neighbours are tried. */
const NEIGHBOURS = 1000;
const NEIGHBOURS_TRIED = 6;

export function combinations(dials: readonly Dial[]): number {
  return dials.reduce((count, { values }) => count * values.length, 1);
}

export async function solveSmallestChange(prober: Prober): Promise<Answer> {
  const { dials } = prober;
  const candidates =
    combinations(dials) <= MOST_TRIED
      ? everyPosition(dials.map(({ values }) => [...values.keys()]))
      : await promising(prober);
  const inOrder = candidates.toSorted((a, b) => prober.changeAt(a) - prober.changeAt(b));
  for (let first = 0; first < inOrder.length; first += WAVE) {
    const probe = (await prober.settle(inOrder.slice(first, first + WAVE))).find(({ meets }) => meets);
    if (probe) return { probe, outcome: "met", crossings: [] };
  }
  const probe = await prober.nearest(prober.probes);
  const sides = new Set(prober.probes.map(({ clearSides }) => clearSides[0]));
  const isPassed = prober.targets.length === 1 && sides.has(1) && sides.has(-1);
  await probe.settle();
  return { probe, outcome: probe.meets ? "met" : isPassed ? "between" : "out of reach", crossings: [] };
}

function everyPosition(indices: readonly (readonly number[])[]): Position[] {
  return indices.reduce<Position[]>(
    (all, some) => all.flatMap((start) => some.map((index) => [...start, index])),
    [[]],
  );
}

/** Scans the whole space thinly, descends from its best few places, and gives what lies around where they end. */
async function promising(prober: Prober): Promise<Position[]> {
  const { dials } = prober;
  const scan = [...new Set(scanOf(prober).map((position) => prober.at(position)))];
  await Promise.all(scan.map((probe) => probe.playUpTo(prober.looks[0])));
  const best = (cost: (probe: Probe) => number): Probe[] => scan.toSorted((a, b) => cost(a) - cost(b));
  const starts = new Set([
    ...best(costOf).slice(0, DESCENTS - 1),
    best((probe) => probe.miss.mean)[0],
    best((probe) => probe.change)[0],
  ]);
  const candidates: Position[] = [];
  const ends: Probe[] = [];

  async function descendFrom(position: Position): Promise<void> {
    const slopes = await descend(prober, position);
    candidates.push(position, ...(slopes ? around(dials, slopes) : []));
    ends.push(prober.at(slopes?.centre ?? position));
  }

  // One at a time, since two descents that shared a probe would see it at whatever stage the other had reached.
  for (const { position } of starts) await descendFrom(position);
  const [leader] = ends.toSorted((a, b) => costOf(a) - costOf(b));
  for (const position of await otherChoices(prober, leader.position)) await descendFrom(position);
  return candidates;
}

/** How poor a place it is to descend from. */
function costOf({ change, miss }: Probe): number {
  return change + MISS_WEIGHT * miss.mean;
}

/** A descent moves only numbers, so these are the likeliest places that differ from its end in one other choice. */
async function otherChoices(prober: Prober, end: Position): Promise<Position[]> {
  const others = prober.dials.flatMap(({ values, numbers }, at) =>
    numbers
      ? []
      : [...values.keys()].filter((index) => index !== end[at]).map((index) => prober.at(end.with(at, index))),
  );
  await Promise.all(others.map((probe) => probe.playUpTo(prober.looks[0])));
  return others
    .toSorted((a, b) => costOf(a) - costOf(b))
    .slice(0, DESCENTS)
    .map(({ position }) => position);
}

/** The smallest change of all, and then a lattice or, where there are too many paths for one, a seeded scatter. */
function scanOf(prober: Prober): Position[] {
  const { dials } = prober;
  const unchanged = dials.map(({ values }, at) => {
    const changes = values.map((_, index) => prober.changeAt(dials.map((__, dial) => (dial === at ? index : 0))));
    return changes.indexOf(Math.min(...changes));
  });
  const levels = Math.floor(SCAN_POINTS ** (1 / dials.length));
  if (levels > 2 && dials.every(({ numbers }) => numbers)) {
    return [unchanged, ...everyPosition(dials.map((dial) => spreadOver(dial, levels)))];
  }
  const dice = new Dice(0, Stream.Settings);
  dice.start(0);
  return [
    unchanged,
    ...Array.from({ length: SCAN_POINTS }, () => dials.map(({ values }) => dice.die(values.length) - 1)),
  ];
}

/** Whole numbers seldom land on a target where a descent ends, but some mix of its neighbours may. */
function around(dials: readonly Dial[], slopes: Slopes): Position[] {
  const radius = Math.floor((NEIGHBOURS ** (1 / dials.length) - 1) / 2);
  const near = dials.map(({ values, numbers }, at) =>
    [...values.keys()].filter((index) => Math.abs(index - slopes.centre[at]) <= (numbers ? Math.min(radius, 3) : 0)),
  );
  const likeliest = everyPosition(near).sort((a, b) => expectedMiss(dials, slopes, a) - expectedMiss(dials, slopes, b));
  return [slopes.centre, ...likeliest.slice(0, NEIGHBOURS_TRIED)];
}
