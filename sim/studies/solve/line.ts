import { type Answer, type Probe, type Prober, spreadOver } from "./prober.ts";

// One number and one target: scan the span, then halve every gap in which something changes.

const SCAN_POINTS = 17;
/** The ends of a stretch that meets the target are found to this share of its length. */
const EDGE_SHARE = 1 / 4;
/** A peak that falls short is looked for to this share of the span. */
const PEAK_SHARE = 1 / 128;

/** A place where the target is reached, as indices into the dial's values. */
interface Crossing {
  readonly from: number;
  readonly to: number;
  readonly between: boolean;
  readonly candidates: readonly Probe[];
}

const indexOf = ({ position }: Probe): number => position[0];
const sideOf = (probe: Probe): number => probe.sides()[0];

export async function solveLine(prober: Prober): Promise<Answer> {
  const [dial] = prober.dials;
  for (let due = spreadOver(dial, SCAN_POINTS); due.length > 0; due = midpoints(prober.probes, dial.values.length)) {
    await prober.settle(due.map((index) => [index]));
  }
  const found = crossingsIn(prober.probes);
  const crossings = found.map(({ from, to, between }) => ({ from: dial.values[from], to: dial.values[to], between }));
  if (found.length === 0) return { probe: await nearestMiss(prober), outcome: "out of reach", crossings };
  const change = ({ candidates }: Crossing): number => Math.min(...candidates.map((probe) => probe.change));
  const [{ between, candidates }] = found.toSorted((a, b) => change(a) - change(b));
  return { probe: await prober.nearest(candidates), outcome: between ? "between" : "met", crossings };
}

/** A curve that is still creeping towards the target at an end of its span can lose a short heat by luck. */
async function nearestMiss(prober: Prober): Promise<Probe> {
  const { probes, looks } = prober;
  const leader = await prober.nearest(probes);
  const end = await prober.nearest([probes[0], probes[probes.length - 1]]);
  const finalists = [...new Set([leader, end])];
  if (finalists.length > 1) await Promise.all(finalists.map((probe) => probe.playUpTo(looks[looks.length - 1])));
  return finalists.toSorted((a, b) => a.miss.mean - b.miss.mean || a.change - b.change)[0];
}

/** The values to try next. */
function midpoints(probes: readonly Probe[], values: number): number[] {
  const gaps = probes.slice(1).map((after, at) => [probes[at], after]);
  const width = ([before, after]: Probe[]): number => indexOf(after) - indexOf(before);
  const crossings = crossingsIn(probes);

  function hidesAnEdge(gap: Probe[]): boolean {
    const [before, after] = gap.map(sideOf);
    if (before === after || Number.isNaN(before + after)) return false;
    const met = crossings.find(({ candidates }) => gap.some((probe) => candidates.includes(probe)))?.candidates ?? [];
    const length = met.length > 0 && before * after === 0 ? width([met[0], met[met.length - 1]]) : 0;
    return width(gap) > length * EDGE_SHARE;
  }

  const closest = probes.reduce((best, probe) => (probe.miss.mean < best.miss.mean ? probe : best));
  const hidesAPeak = (gap: Probe[]): boolean => gap.includes(closest) && width(gap) > values * PEAK_SHARE;
  return gaps
    .filter((gap) => width(gap) > 1)
    .filter(crossings.length > 0 ? hidesAnEdge : hidesAPeak)
    .map(([before, after]) => Math.floor((indexOf(before) + indexOf(after)) / 2));
}

/** Only values that are beyond doubt on one side can part two crossings, so a wobble at the target is not several. */
function crossingsIn(probes: readonly Probe[]): Crossing[] {
  const clear = probes.flatMap((probe, at) => (probe.clearSides[0] === 0 ? [] : [at]));
  const fences = [...new Set([0, ...clear, probes.length - 1])];
  return fences.slice(1).flatMap((end, at): Crossing[] => {
    const stretch = probes.slice(fences[at], end + 1);
    const met = stretch.filter((probe) => probe.meets);
    if (met.length > 0) {
      // Values that were not tried can't be ruled out, so the span runs up to those that were.
      const before = probes[probes.indexOf(met[0]) - 1];
      const after = probes[probes.indexOf(met[met.length - 1]) + 1];
      const from = before ? indexOf(before) + 1 : indexOf(met[0]);
      const to = after ? indexOf(after) - 1 : indexOf(met[met.length - 1]);
      return [{ from, to, between: false, candidates: met }];
    }
    const past = stretch.findIndex((probe, step) => step > 0 && sideOf(probe) * sideOf(stretch[step - 1]) < 0);
    if (past < 0) return [];
    const candidates = stretch.slice(past - 1, past + 1);
    return [{ from: indexOf(candidates[0]), to: indexOf(candidates[1]), between: true, candidates }];
  });
}
