import type { MeasureInfo } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital, either, listed } from "../../sim/words/phrases.ts";
import { metricLabel, oneSided } from "../cells.ts";
import { bound, exact, gap, quantity, roughly } from "../words/numbers.ts";
import { does } from "../words/phrases.ts";
import {
  type Crossing,
  type Curve,
  cliffs,
  crossings,
  extremes,
  mostRise,
  plateau,
  rise,
  shape,
  varies,
} from "./curve.ts";
import { type Axis, averaged, curveOf, placeText, type Spot, slices } from "./grid.ts";

const EVEN = 0.5;
const MOST_TIES = 3;
/** A designer would mind missing a change in a rate of this much. */
const WORTH_SEEING = 0.05;

function at({ sign }: Axis, x: number): string {
  return exact(x) + sign;
}

function trend(curve: Curve, axis: Axis, measure: MeasureInfo): string {
  const { label } = axis;
  const [first, last] = [curve[0], curve[curve.length - 1]];
  const [least, most] = extremes(curve);
  const subject = capital(metricLabel(measure));
  const going = `as ${does(label, "go", "goes")} from ${at(axis, first.x)} to ${at(axis, last.x)}`;
  const [start, end, bottom, top] = [first, last, least, most].map((point) => quantity(point, measure));
  const form = shape(curve);
  if (form === "rises" || form === "falls") return `${subject} ${form} from ${start} to ${end} ${going}.`;
  if (form === "wanders" || form === "flat")
    return `${subject} moves up and down between ${bottom} and ${top} ${going}.`;
  const turn =
    form === "peaks"
      ? `peaks at ${top} with ${label} = ${at(axis, most.x)}`
      : `dips to ${bottom} with ${label} = ${at(axis, least.x)}`;
  return `${subject} ${turn}, against ${start} at ${at(axis, first.x)} and ${end} at ${at(axis, last.x)}.`;
}

function crossingText({ before, after, x }: Crossing, axis: Axis): string {
  const between = `between ${at(axis, before.x)} and ${at(axis, after.x)}`;
  const whole = axis.numbers?.every(Number.isInteger);
  // A straight line between two points is good to about a tenth of the way between them.
  const margin = (after.x - before.x) / 10;
  const nearest = Math.round(x);
  const mean = whole && nearest > before.x && nearest < after.x ? nearest : x;
  const near = roughly({ mean, low: mean - margin, high: mean + margin });
  return whole && after.x - before.x === 1 ? between : `${between} (near ${near}${axis.sign})`;
}

function evenPoint(spots: readonly Spot[], axis: Axis, others: readonly Axis[], measure: MeasureInfo): string[] {
  if (measure.kind !== "rate") return [];
  const all = slices(spots, others).map((slice) => ({ slice, found: crossings(curveOf(slice, axis), EVEN) }));
  const crossed = all.filter(({ found }) => found.length > 0).sort((a, b) => a.found[0].x - b.found[0].x);
  if (crossed.length === 0) return [];
  const where = ({ found }: (typeof all)[number]): string =>
    listed(
      found.map((crossing) => crossingText(crossing, axis)),
      3,
    );
  const [first, last] = [crossed[0], crossed[crossed.length - 1]];

  if (others.length === 0) return [`It crosses 50% ${where(first)}.`];
  const never = all.filter(({ found }) => found.length === 0).map(({ slice }) => placeText(others, slice[0]));
  const latest = first === last ? "" : `, and ${where(last)} for ${placeText(others, last.slice[0])}`;
  const which = never.length === 1 ? `For ${never[0]}` : `For ${never.length} of ${counted(all.length, "curve")}`;
  const rest = never.length > 0 ? ` ${which} it never clearly does.` : "";
  return [
    `It crosses 50% with ${axis.label} ${where(first)} for ${placeText(others, first.slice[0])}${latest}.${rest}`,
  ];
}

function span(spots: readonly Spot[], axes: readonly Axis[], measure: MeasureInfo): string[] {
  const [least, most] = extremes(spots);
  // Luck must not pick one of several cases that tie. A few choices are all named, and otherwise only what they share.
  const places = Object.entries({ lowest: least, highest: most }).flatMap(([word, spot]) => {
    const ties = spots.filter((other) => !varies([other, spot]));
    if (axes.length === 1 && ties.length <= MOST_TIES) {
      const [{ index, label, labels }] = axes;
      const values = ties.map((tie) => labels[tie.at[index]]);
      return [`${word} with ${label} = ${either(values)}`];
    }
    const shared = axes.filter(({ index }) => ties.every((tie) => tie.at[index] === spot.at[index]));
    return shared.length > 0 ? [`${word} with ${placeText(shared, spot)}`] : [];
  });
  const range = `from ${quantity(least, measure)} to ${quantity(most, measure)}`;
  const over = axes.length > 1 ? ` across ${counted(spots.length, "case")}` : `, depending on ${axes[0].label}`;
  return [
    `${capital(metricLabel(measure))} runs ${range}${over}.`,
    ...(places.length > 0 ? [`It is ${places.join(axes.length > 1 ? "; and " : ", and ")}.`] : []),
  ];
}

/** A plateau counts only if every slice is level there, and not just their average. */
function plateaus(spots: readonly Spot[], axis: Axis, others: readonly Axis[], measure: MeasureInfo): string[] {
  const curves = slices(spots, others).map((slice) => curveOf(slice, axis));
  const moving = curves.filter(varies);
  return (["Past", "Up to"] as const).flatMap((side) => {
    const facing = (curve: Curve): Curve => (side === "Past" ? curve : curve.toReversed());
    const edges = moving.flatMap((curve) => plateau(facing(curve))?.[0].x ?? []);
    if (edges.length === 0 || edges.length < moving.length) return [];
    const edge = side === "Past" ? Math.max(...edges) : Math.min(...edges);
    const stretches = curves.map((curve) => curve.filter(({ x }) => (side === "Past" ? x >= edge : x <= edge)));
    const level = stretches.filter(({ length }) => length > 0);
    const most = Math.max(...level.map(mostRise));
    const within = most > 0 ? `, level to within ${bound(most, measure)}` : "";
    const little = level.some(varies) ? "little" : "no detectable";
    return [`${side} ${at(axis, edge)}, ${does(axis.label, "make")} ${little} difference: a plateau${within}.`];
  });
}

function steepest(spots: readonly Spot[], axis: Axis, others: readonly Axis[], measure: MeasureInfo): string[] {
  return slices(spots, others)
    .flatMap((slice) => cliffs(curveOf(slice, axis)).map((cliff) => ({ ...cliff, spot: slice[0] })))
    .sort((a, b) => b.size - a.size)
    .slice(0, others.length > 0 ? 1 : 3)
    .map(({ from, to, size, beside, spot }) => {
      const step = `${axis.label} from ${at(axis, from.x)} to ${at(axis, to.x)}${others.length > 0 ? `, for ${placeText(others, spot)}` : ""}`;
      const around = beside > 0 ? `move it ${gap(beside, measure)} at most` : "do nothing";
      return `There is a cliff in ${step}: that one step ${to.mean > from.mean ? "adds" : "takes off"} ${gap(size, measure)}, where those beside it ${around}.`;
    });
}

function influence(spots: readonly Spot[], axes: readonly Axis[], measure: MeasureInfo): string[] {
  const idle = axes.filter(
    (axis) =>
      !slices(
        spots,
        axes.filter((other) => other !== axis),
      ).some(varies),
  );
  const [first, ...rest] = axes.filter((axis) => !idle.includes(axis));
  const size = (axis: Axis): string => gap(rise(averaged(spots, [axis])), measure);
  const against = listed(rest.map((axis) => `${size(axis)} for ${axis.label}`));
  return [
    ...(rest.length > 0
      ? [`${capital(does(first.label, "matter"))} most, moving the average by ${size(first)}, against ${against}.`]
      : []),
    ...(idle.length > 0
      ? [
          `There is no detectable effect from ${listed(
            idle.map(({ label }) => label),
            undefined,
            "or",
          )}.`,
        ]
      : []),
  ];
}

/** What a sweep shows. The `axes` come in order of influence. */
export function sweepFindings(spots: readonly Spot[], axes: readonly Axis[], measure: MeasureInfo): string[] {
  const name = metricLabel(measure);
  if (spots.length === 1)
    return [`${capital(name)} is ${quantity(spots[0], measure)} with ${placeText(axes, spots[0])}.`];
  if (!varies(spots)) {
    const within = mostRise(spots) > 0 ? ` (within ${bound(mostRise(spots), measure)})` : "";
    const labels = axes.map(({ label }) => label);
    const subject = axes.length > 1 ? `neither ${labels.join(" nor ")} makes a` : `${does(labels[0], "make")} no`;
    const [average] = averaged(spots, []);
    const settled = oneSided([{ ...measure, ...average }]);
    const blurred = settled.length === 0 && measure.kind === "rate" && mostRise(spots) > WORTH_SEEING;
    return [
      `${capital(subject)} detectable difference: ${name} stays near ${quantity(average, measure)}${within}.`,
      ...settled,
      ...(blurred ? ["So few trials could hide a real effect. Four times as many would halve that margin."] : []),
    ];
  }
  const single = axes.length === 1 && axes[0].numbers;
  const numeric = axes.filter(({ numbers }) => numbers);
  const along = (some: readonly Axis[], find: typeof steepest): string[] =>
    some.flatMap((axis) =>
      find(
        spots,
        axis,
        axes.filter((other) => other !== axis),
        measure,
      ),
    );
  return [
    ...(single ? [trend(curveOf(spots, axes[0]), axes[0], measure)] : span(spots, axes, measure)),
    ...along(numeric.slice(0, 1), evenPoint),
    ...(axes.length > 1 ? influence(spots, axes, measure) : []),
    ...along(numeric, plateaus),
    ...along(numeric, steepest),
  ];
}
