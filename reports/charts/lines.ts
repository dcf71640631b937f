import { paint } from "../palette.ts";
import { type Caption, type Figure, type Panel, type Series, table } from "../section.ts";
import { exact, type Reading } from "../words/numbers.ts";
import {
  axisLabels,
  byColour,
  keyOf,
  type Layer,
  type Position,
  readingEntries,
  readingHeads,
  TOOLTIP,
  tip,
} from "./parts.ts";

export interface Line {
  readonly series: Series;
  readonly points: readonly { readonly x: number; readonly reading: Reading }[];
}

export interface LinePanel {
  readonly title?: string;
  /** What runs along the bottom. */
  readonly across: string;
  readonly lines: readonly Line[];
  /** A level to mark: an even fight, no difference. */
  readonly origin?: number;
  /** Whether the values are differences. */
  readonly signed?: boolean;
  /** Values that the scale must reach, so that panels can be compared. */
  readonly reach?: readonly number[];
}

/** Past this many points, dots would crowd a line. */
const MOST_DOTS = 25;

function linePanel({ title, across, lines, origin, signed, reach = [] }: LinePanel, height: number): Panel {
  const values = lines.flatMap(({ series, points }, line) =>
    points.map(({ x, reading }) => {
      const { mean, low, high } = reading;
      return {
        line,
        colour: series.colour,
        x,
        mean,
        low,
        high,
        tip: tip([series.label, `${across} ${exact(x)}`], reading),
      };
    }),
  );
  const heights = [
    ...values.flatMap(({ low, high }) => [low, high]),
    ...reach,
    ...(origin === undefined ? [] : [origin]),
  ];
  const whole = values.every(({ x }) => Number.isInteger(x));
  const x: Position = {
    field: "x",
    type: "quantitative",
    scale: { zero: false, nice: false },
    axis: {
      title: across,
      grid: false,
      format: ",.6~f",
      tickCount: { expr: "ceil(width / 80)" },
      tickMinStep: whole ? 1 : undefined,
    },
  };
  const y: Position = {
    type: "quantitative",
    scale: { domain: [heights.reduce((a, b) => Math.min(a, b)), heights.reduce((a, b) => Math.max(a, b))], nice: 4 },
    axis: { ...axisLabels(lines[0].points[0].reading, signed), title: null, tickCount: 4 },
  };
  const color = byColour(lines.map(({ series }) => series.colour));
  const encoding = { x, y: { ...y, field: "mean" }, color, detail: { field: "line" } };
  const layer: Layer[] = [];
  if (origin !== undefined) {
    layer.push({
      data: { values: [{ origin }] },
      mark: { type: "rule", color: paint("muted"), strokeDash: [4, 3] },
      encoding: { y: { ...y, field: "origin" } },
    });
  }
  const banded = values.some(({ low, high }) => high > low);
  if (banded) {
    layer.push({
      mark: { type: "area", opacity: 0.2 },
      encoding: { ...encoding, y: { ...y, field: "low" }, y2: { field: "high" } },
    });
  }
  layer.push({ mark: { type: "line", strokeWidth: 2, strokeJoin: "round" }, encoding });
  if (lines.every(({ points }) => points.length <= (banded ? MOST_DOTS : 1))) {
    layer.push({ mark: { type: "circle", size: 36, opacity: 1 }, encoding });
  }
  layer.push({
    mark: { type: "circle", size: 500, opacity: 0, clip: true },
    encoding: { ...encoding, tooltip: TOOLTIP },
  });
  return { title, spec: { data: { values }, height, layer } };
}

/** Lines, with bands for their intervals if they have any. Each panel needs at least one point. */
export function lines(caption: Caption, panels: readonly LinePanel[]): Figure {
  const key = keyOf(panels.flatMap((panel) => panel.lines).filter(({ series }) => series.label));
  const points = panels.flatMap(({ title, across, lines }) =>
    lines.flatMap(({ series, points }) =>
      points.map((point) => ({
        ...point,
        across,
        name: [title, series.label].filter(Boolean).join(": ") || caption.title,
      })),
    ),
  );
  const banded = points.some(({ reading }) => reading.high > reading.low);
  const across = panels.every((panel) => panel.across === panels[0].across) ? panels[0].across : "at";
  return {
    kind: "figure",
    ...caption,
    note: [caption.note, banded && "Bands are 95% intervals."].filter(Boolean).join(" "),
    key: key.length > 1 ? key : [],
    panels: panels.map((panel) => linePanel(panel, panels.length > 1 ? 150 : 280)),
    table: table(
      ["Line", across, ...(banded ? readingHeads("Mean") : ["Mean"])],
      points.map(({ name, x, reading }) => [
        name,
        { text: exact(x), value: x },
        ...(banded ? readingEntries(reading) : [reading]),
      ]),
    ),
  };
}
