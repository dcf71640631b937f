import type { Estimate } from "../../sim/results/format.ts";

// What can be said of a metric along one swept number. Neighbouring cells share their dice, so they differ less by
// luck than these tests assume: the tests err towards saying nothing.

export type Point = Estimate & { readonly x: number };

/** Points in order of `x`. */
export type Curve = readonly Point[];

const Z_95 = 1.96;
/** A cliff is this many times the steps on either side. */
const CLIFF_RATIO = 3;
/** A turn or a cliff matters from this share of the curve's whole rise. A plateau stays under it. */
const NOTABLE = 0.1;
/** A stretch that rises by less than this share of the whole is level, however well it is measured. */
const NEGLIGIBLE = 0.02;

/** A plateau takes at least this share of the steps, since any short stretch of a fine sweep is nearly level. */
const PLATEAU_SPAN = 0.2;

/** The most that luck could put between two estimates, when they were picked from `among` so many. */
function noise(a: Estimate, b: Estimate, among: number): number {
  const standardError = Math.hypot(a.high - a.low, b.high - b.low) / 2 / Z_95;
  // The normal tail is under exp(-z^2 / 2), so this z is passed by luck in under 5% of such pickings.
  return standardError * Math.sqrt(2 * Math.log(20 * among));
}

export function extremes<Item extends Estimate>(items: readonly Item[]): [least: Item, most: Item] {
  return [items.reduce((a, b) => (b.mean < a.mean ? b : a)), items.reduce((a, b) => (b.mean > a.mean ? b : a))];
}

export function rise(items: readonly Estimate[]): number {
  const [least, most] = extremes(items);
  return most.mean - least.mean;
}

export function varies(items: readonly Estimate[]): boolean {
  return rise(items) > noise(...extremes(items), items.length);
}

/** The most that the true values could differ by, at 95%. */
export function mostRise(items: readonly Estimate[]): number {
  const [least, most] = extremes(items);
  return rise(items) + Math.hypot(most.high - most.mean, least.mean - least.low);
}

type Shape = "flat" | "rises" | "falls" | "peaks" | "dips" | "wanders";

export function shape(curve: Curve): Shape {
  if (!varies(curve)) return "flat";
  const least = rise(curve) * NOTABLE;
  const apart = (a: Point, b: Point): boolean => a.mean - b.mean > Math.max(least, noise(a, b, curve.length));
  let moves = "";
  let [bottom, top] = [curve[0], curve[0]];
  for (const point of curve) {
    if (!moves.endsWith("+") && apart(point, bottom)) [moves, top] = [`${moves}+`, point];
    else if (!moves.endsWith("-") && apart(top, point)) [moves, bottom] = [`${moves}-`, point];
    if (point.mean > top.mean) top = point;
    if (point.mean < bottom.mean) bottom = point;
  }
  const shapes: Record<string, Shape> = { "+": "rises", "-": "falls", "+-": "peaks", "-+": "dips" };
  return shapes[moves] ?? "wanders";
}

export interface Crossing {
  /** The nearest points that are clearly on either side. */
  readonly before: Point;
  readonly after: Point;
  /** Where the line between the points passes the level. */
  readonly x: number;
}

export function crossings(curve: Curve, level: number): Crossing[] {
  const exactly = { mean: level, low: level, high: level };
  const clear = curve.filter((point) => Math.abs(point.mean - level) > noise(point, exactly, curve.length));
  return clear.slice(1).flatMap((after, index) => {
    const before = clear[index];
    const isPast = ({ mean }: Point): boolean => mean > level !== before.mean > level;
    if (!isPast(after)) return [];
    const past = curve.findIndex((point) => point.x > before.x && isPast(point));
    const [a, b] = [curve[past - 1], curve[past]];
    return [{ before, after, x: a.x + ((level - a.mean) / (b.mean - a.mean)) * (b.x - a.x) }];
  });
}

/** The level stretch with which a curve ends. Reverse the curve for one at its start. */
export function plateau(curve: Curve): Curve | undefined {
  if (!varies(curve)) return undefined;
  const whole = rise(curve);
  const isLevel = (stretch: Curve): boolean =>
    rise(stretch) <= whole * NEGLIGIBLE || (!varies(stretch) && rise(stretch) <= whole * NOTABLE);
  let start = curve.length - 1;
  while (start > 0 && isLevel(curve.slice(start - 1))) start--;
  const steps = curve.length - 1 - start;
  return steps >= Math.max(2, (curve.length - 1) * PLATEAU_SPAN) ? curve.slice(start) : undefined;
}

interface Cliff {
  readonly from: Point;
  readonly to: Point;
  readonly size: number;
  /** The larger of the steps on either side. */
  readonly beside: number;
}

/** Steps that move the result far more than their neighbours, even allowing for a longer stride. Largest first. */
export function cliffs(curve: Curve): Cliff[] {
  if (curve.length < 4) return [];
  const whole = rise(curve);
  const steps = curve.slice(1).map((to, index) => {
    const from = curve[index];
    return { from, to, size: Math.abs(to.mean - from.mean), stride: to.x - from.x };
  });
  return steps
    .flatMap(({ from, to, size, stride }, index) => {
      const neighbours = [steps[index - 1], steps[index + 1]].filter(Boolean);
      const usual = Math.max(...neighbours.map((step) => step.size * Math.max(1, stride / step.stride)));
      const isCliff = size >= whole * NOTABLE && size - noise(from, to, steps.length) > usual * CLIFF_RATIO;
      return isCliff ? [{ from, to, size, beside: Math.max(...neighbours.map((step) => step.size)) }] : [];
    })
    .sort((a, b) => b.size - a.size);
}
