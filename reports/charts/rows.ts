import { type Colour, paint } from "../palette.ts";
import { type Caption, type Figure, type Panel, type Series, table } from "../section.ts";
import type { Reading } from "../words/numbers.ts";
import {
  axisLabels,
  byColour,
  grouped,
  type Layer,
  type Position,
  readingEntries,
  readingHeads,
  TOOLTIP,
  tip,
} from "./parts.ts";

// Charts of one row for each item. A row's label stands above its mark, so that it fits at any width.

export interface Row {
  /** The title of the panel that it goes in. */
  readonly panel?: string;
  readonly label: string;
  readonly colour: Colour;
  readonly reading: Reading;
  /** Shown in place of the reading's own text. */
  readonly says?: string;
  /** Whether it says nothing of note. */
  readonly faint?: boolean;
  /** A span to shade behind the mark. */
  readonly band?: readonly [number, number];
}

interface RowChart extends Caption {
  /** The heads of the table's columns: what the rows are, and what is measured. */
  readonly heads: readonly [string, string];
  readonly rows: readonly Row[];
  readonly key?: readonly Series[];
  /** Whether each panel has a scale of its own. */
  readonly ownScales?: boolean;
  /** What the intervals are, if not 95%. */
  readonly interval?: string;
}

const STEP = 38;
const LABEL_RISE = -7;
const MARK_DROP = 9;
const LETTER_WIDTH = 7;

function rowFigure(chart: RowChart, marks: (rows: readonly Row[]) => Layer[]): Figure {
  const { title, note, heads, rows, key = [], interval } = chart;
  const panels = grouped(rows, "panel").map((group) => rowPanel(group, marks(group), interval));
  const named = (row: Row): string => (panels.length > 1 ? `${row.panel}: ${row.label}` : row.label);
  const behind = table(
    [heads[0], ...readingHeads(heads[1], interval)],
    rows.map((row) => [named(row), ...readingEntries(row.reading)]),
  );
  return { kind: "figure", title, note, key, panels, table: behind };
}

function rowPanel(rows: readonly Row[], marks: Layer[], interval?: string): Panel {
  const values = rows.map(({ panel, label, colour, reading, says = reading.text, faint, band }) => {
    const { mean, low, high } = reading;
    return {
      label,
      colour,
      says,
      faint,
      mean,
      low,
      high,
      from: band?.[0],
      to: band?.[1],
      tip: tip([panel, label], reading, interval),
    };
  });
  return { title: rows[0].panel, spec: labelledRows(values, marks) };
}

/** Numbers each datum as a `row`, and sets its `label` to the left and what it `says` to the right, above the marks. */
export function labelledRows(
  rows: readonly { label: string; says: string; tip: string }[],
  marks: readonly Layer[],
  step = STEP,
): Panel["spec"] {
  const limit = { expr: `width - 12 - length(datum.says) * ${LETTER_WIDTH}` };
  return {
    data: { values: rows.map((datum, row) => ({ ...datum, row })) },
    height: rows.length * step,
    encoding: { y: { field: "row", type: "ordinal", axis: null, scale: { type: "point" } }, tooltip: TOOLTIP },
    layer: [
      ...marks,
      { mark: { type: "text", align: "left", x: 0, dy: LABEL_RISE, limit }, encoding: { text: { field: "label" } } },
      {
        mark: {
          type: "text",
          align: "right",
          x: "width",
          dy: LABEL_RISE,
          fontWeight: { expr: "datum.faint ? 400 : 600" },
          color: { expr: "datum.faint ? palette.muted : palette.ink" },
        },
        encoding: { text: { field: "says" } },
      },
    ],
  };
}

/** Shares from this size up are drawn against a whole bar of 100%. Smaller ones would vanish in it. */
const SIZEABLE = 0.2;

/** An interval narrower than this share of the scale would look like a speck on its bar. */
const VISIBLE = 0.015;

/** Bars from zero, each with a thin line for its interval if that is wide enough to see. */
export function bars(chart: RowChart): Figure {
  const bar = { type: "bar", yOffset: MARK_DROP, height: 9, cornerRadius: 1 } as const;
  let whiskered = false;
  const figure = rowFigure(chart, (rows) => {
    const readings = (chart.ownScales ? rows : chart.rows).map(({ reading }) => reading);
    const most = Math.max(0, ...readings.map(({ high }) => high));
    const ofWhole = readings[0].kind === "rate" && (most >= SIZEABLE || readings.length === 1);
    const domain = [Math.min(0, ...readings.map(({ low }) => low)), ofWhole ? 1 : most];
    const narrowest = (domain[1] - domain[0]) * VISIBLE;
    whiskered ||= readings.some(({ low, high }) => high - low > narrowest);
    const x: Position = { type: "quantitative", axis: null, scale: { domain, nice: false } };
    const color = byColour(rows.map(({ colour }) => colour));
    return [
      ...(ofWhole ? [{ mark: { ...bar, color: paint("card"), x: 0, x2: "width" } } as const] : []),
      { mark: bar, encoding: { x: { ...x, field: "mean" }, x2: { datum: 0 }, color } },
      {
        transform: [{ filter: `datum.high - datum.low > ${narrowest}` }],
        mark: { ...bar, height: 1.5, color: paint("ink") },
        encoding: { x: { ...x, field: "low" }, x2: { field: "high" } },
      },
    ];
  });
  return { ...figure, note: [chart.note, whiskered && "Thin lines are 95% intervals."].filter(Boolean).join(" ") };
}

interface DotChart extends RowChart {
  /** The value to measure from: no difference, an even fight. */
  readonly origin?: number;
  /** Whether the values are differences, whose axis is signed. */
  readonly signed?: boolean;
}

/** A dot for each estimate, on a line for its interval. */
export function dots(chart: DotChart): Figure {
  const { origin, signed } = chart;
  const line = { type: "rule", yOffset: MARK_DROP } as const;
  return rowFigure(chart, (rows) => {
    const reach = (chart.ownScales ? rows : chart.rows).flatMap(({ reading, band = [] }) => [
      reading.low,
      reading.high,
      ...band,
    ]);
    if (origin !== undefined) reach.push(origin);
    const x: Position = {
      type: "quantitative",
      scale: { domain: [Math.min(...reach), Math.max(...reach)], padding: 12, nice: false, zero: false },
      axis: { ...axisLabels(rows[0].reading, signed), title: null, grid: false, domain: false, tickCount: 5 },
    };
    const color = byColour(rows.map(({ colour }) => colour));
    const layers: Layer[] = [{ mark: { ...line, color: paint("rule"), x: 0, x2: "width" } }];
    if (rows.some(({ band }) => band)) {
      layers.push({
        mark: { ...line, strokeWidth: 14, color: paint("good"), opacity: 0.22 },
        encoding: { x: { ...x, field: "from" }, x2: { field: "to" } },
      });
    }
    if (origin !== undefined) {
      layers.push(
        {
          mark: { ...line, strokeWidth: 6, opacity: 0.3 },
          encoding: { x: { ...x, field: "mean" }, x2: { datum: origin }, color },
        },
        {
          mark: {
            type: "tick",
            orient: "vertical",
            yOffset: MARK_DROP,
            size: 14,
            thickness: 1.5,
            color: paint("muted"),
          },
          encoding: { x: { datum: origin, type: "quantitative" } },
        },
      );
    }
    return [
      ...layers,
      { mark: { ...line, strokeWidth: 2 }, encoding: { x: { ...x, field: "low" }, x2: { field: "high" }, color } },
      {
        mark: { type: "circle", yOffset: MARK_DROP, size: 90, opacity: 1 },
        encoding: { x: { ...x, field: "mean" }, color },
      },
    ];
  });
}
