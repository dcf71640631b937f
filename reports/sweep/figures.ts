import type { MeasureInfo, Results } from "../../sim/results/format.ts";
import { capital, listed } from "../../sim/words/phrases.ts";
import {
  fleetColour,
  gainers,
  isContest,
  measureOf,
  metricLabel,
  metricTitle,
  sideMetrics,
  spareColour,
} from "../cells.ts";
import { heat, type Tile } from "../charts/heat.ts";
import { type Line, type LinePanel, lines } from "../charts/lines.ts";
import { grouped } from "../charts/parts.ts";
import { bars, dots, type Row } from "../charts/rows.ts";
import type { Figure, Series } from "../section.ts";
import { reading } from "../words/numbers.ts";
import { extremes, varies } from "./curve.ts";
import { type Axis, averaged, curveOf, placeText, type Spot, slices, spotsOf } from "./grid.ts";

/** The headline metric across a sweep. */
export interface Swept {
  readonly results: Results;
  readonly measure: MeasureInfo;
  /** The paths that take several values, in order of influence. */
  readonly axes: readonly Axis[];
  readonly spots: readonly Spot[];
  /** The same under each variant that changes it. */
  readonly variants: readonly { readonly series: Series; readonly spots: readonly Spot[] }[];
}

/** More lines or panels than this can't be told apart. */
const MOST_SERIES = 6;
/** A longer sweep charts only its headline metric, so that the page stays quick. */
const MOST_SIDE_VALUES = 200;

function line(series: Series, spots: readonly Spot[], axis: Axis, measure: MeasureInfo): Line {
  return { series, points: curveOf(spots, axis).map((point) => ({ x: point.x, reading: reading(point, measure) })) };
}

function evenLine({ measure, spots }: Swept): Pick<LinePanel, "origin" | "reach"> {
  const [least, most] = extremes(spots);
  return isContest(measure) ? { origin: 0.5, reach: most.mean - least.mean > 0.4 ? [0, 1] : [0.45, 0.55] } : {};
}

function titled({ measure, axes }: Swept): string {
  return `${metricTitle(measure)}${measure.unit ? "," : ""} by ${listed(axes.map(({ label }) => label))}`;
}

function evenNote(swept: Swept): string | undefined {
  return isContest(swept.measure) ? "The dashed line is 50%." : undefined;
}

/** The base and, if there are few enough to draw, its variants. */
function layers({ results, measure, spots, variants }: Swept): { series: Series; spots: readonly Spot[] }[] {
  const others = variants.length <= MOST_SERIES ? variants : [];
  const base = { label: others.length > 0 ? "as written" : "", colour: fleetColour(results, measure.fleet) };
  return [{ series: base, spots }, ...others];
}

export function onePath(swept: Swept): Figure {
  const { measure, axes } = swept;
  const [axis] = axes;
  if (axis.numbers) {
    const drawn = layers(swept).map(({ series, spots }) => line(series, spots, axis, measure));
    return lines({ title: titled(swept), note: evenNote(swept) }, [
      { across: axis.across, lines: drawn, ...evenLine(swept) },
    ]);
  }
  const rows = layers(swept).flatMap(({ series, spots }) =>
    spots.map(
      (spot): Row => ({
        panel: series.label || undefined,
        label: axis.labels[spot.at[axis.index]],
        colour: series.colour,
        reading: reading(spot, measure),
      }),
    ),
  );
  const { origin } = evenLine(swept);
  const note = `Lines are 95% intervals.${origin ? " Bars start from 50%." : ""}`;
  return dots({ title: titled(swept), note, heads: [axis.label, "Mean"], rows, origin });
}

/** One line for each value of the other paths, if one path is a number and the others have few values. */
export function fewLines(swept: Swept): Figure[] {
  const { results, measure, axes, spots } = swept;
  const [across] = axes
    .filter(({ numbers }) => numbers && numbers.length > 2)
    .sort((a, b) => b.labels.length - a.labels.length);
  const others = axes.filter((axis) => axis !== across);
  const groups = slices(spots, others);
  if (!across || groups.length > MOST_SERIES) return [];
  const [only] = others.length === 1 ? others : [];
  const name = (spot: Spot): string => (only ? only.labels[spot.at[only.index]] : placeText(others, spot));
  const note = [only && `One line for each value of ${only.label}.`, evenNote(swept)].filter(Boolean).join(" ");
  const drawn = groups.map((slice, index) =>
    line({ label: name(slice[0]), colour: spareColour(results, index) }, slice, across, measure),
  );
  return [
    lines({ title: titled({ ...swept, axes: [across] }), note }, [
      { across: across.across, lines: drawn, ...evenLine(swept) },
    ]),
  ];
}

/** The two paths that matter most. The rest are panels if they are few, or else averaged over. */
export function heatMap(swept: Swept): Figure {
  const { results, measure, axes, spots } = swept;
  const rest = axes.slice(2);
  const [x, y] = axes
    .slice(0, 2)
    .sort((a, b) => Number(!a.numbers) - Number(!b.numbers) || b.labels.length - a.labels.length);
  const cases = slices(spots, rest);
  const apart = rest.length > 0 && cases.length <= MOST_SERIES;
  const panels = apart
    ? cases.map((spots) => ({ title: placeText(rest, spots[0]), spots }))
    : layers(swept).map(({ series, spots }) => ({ title: series.label, spots: averaged(spots, [x, y]) }));
  const tiles = panels.flatMap(({ title, spots }) =>
    spots.map(
      (spot): Tile => ({
        panel: title || undefined,
        x: x.labels[spot.at[x.index]],
        y: y.labels[spot.at[y.index]],
        reading: reading(spot, measure),
        name: placeText([x, y], spot),
      }),
    ),
  );
  const [loser, winner] = gainers(results, measure).map((fleet) => fleetColour(results, fleet));
  const centred = evenLine(swept).origin !== undefined;
  const note = [
    `In ${measure.unit ?? "percent"}${centred ? ", with colour centred on 50%" : ""}.`,
    rest.length > 0 && !apart && `Averaged over ${listed(rest.map(({ label }) => label))}.`,
  ];
  return heat({
    title: `Map of ${metricLabel(measure)}`,
    note: note.filter(Boolean).join(" "),
    x: { title: x.label, labels: x.labels, numeric: Boolean(x.numbers) },
    y: { title: y.label, labels: y.numbers ? y.labels.toReversed() : y.labels, numeric: Boolean(y.numbers) },
    head: "Mean",
    tiles,
    poles: [loser ?? "low", winner ?? "high"],
    centred,
  });
}

/** Each path's effect, averaged over the others. */
export function eachPath(swept: Swept): Figure[] {
  const { results, measure, axes, spots } = swept;
  const series = { label: "", colour: fleetColour(results, measure.fleet) };
  const effects = axes.map((axis) => ({ axis, means: averaged(spots, [axis]) }));
  const reach = extremes(effects.flatMap(({ means }) => means)).map(({ mean }) => mean);
  const origin = isContest(measure) && reach[0] < 0.5 && reach[1] > 0.5 ? 0.5 : undefined;
  const panels = effects
    .filter(({ axis }) => axis.numbers)
    .map(({ axis, means }) => ({
      title: capital(axis.label),
      across: axis.across,
      lines: [line(series, means, axis, measure)],
      origin,
      reach,
    }));
  const rows = effects
    .filter(({ axis }) => !axis.numbers)
    .flatMap(({ axis, means }) =>
      means.map(
        (spot): Row => ({
          panel: capital(axis.label),
          label: axis.labels[spot.at[axis.index]],
          colour: series.colour,
          reading: reading(spot, measure),
        }),
      ),
    );
  const note = `${metricTitle(measure)}, averaged over the other settings.`;
  return [
    ...(panels.length > 0 ? [lines({ title: "Each number on its own", note }, panels)] : []),
    ...(rows.length > 0
      ? [
          dots({
            title: "Each choice on its own",
            note: `${note} Lines are 95% intervals.`,
            heads: ["Choice", "Mean"],
            rows,
            origin,
          }),
        ]
      : []),
  ];
}

/** The other metrics that move along a sweep of one path. */
export function sideEffects({ results, axes: [axis] }: Swept, all: readonly Axis[]): Figure[] {
  if (axis.labels.length > MOST_SIDE_VALUES) return [];
  const moving = sideMetrics(results)
    .map((name) => ({ measure: measureOf(results, name), spots: spotsOf(results, all, name) }))
    .filter(({ spots }) => spots.length > 1 && varies(spots))
    .map((it) => ({ ...it, family: it.measure.family, colour: fleetColour(results, it.measure.fleet) }));
  if (moving.length === 0) return [];
  const title = "What else changes";
  if (!axis.numbers) {
    const rows = moving.flatMap(({ measure, spots, colour }) =>
      spots.map(
        (spot): Row => ({
          panel: metricTitle(measure),
          label: axis.labels[spot.at[axis.index]],
          colour,
          reading: reading(spot, measure),
        }),
      ),
    );
    return [bars({ title, note: "Each panel has its own scale.", heads: [axis.label, "Mean"], rows, ownScales: true })];
  }
  const panels = grouped(moving, "family").map(
    (family): LinePanel => ({
      title: metricTitle({ ...family[0].measure, fleet: family.length > 1 ? undefined : family[0].measure.fleet }),
      across: axis.across,
      lines: family.map(({ measure, spots, colour }) =>
        line({ label: measure.fleet ?? "", colour }, spots, axis, measure),
      ),
      reach: [0],
    }),
  );
  return [lines({ title }, panels)];
}
