import { type Colour, paint } from "../palette.ts";
import { type Caption, type Figure, type Panel, type Series, table } from "../section.ts";
import { type Reading, roughly } from "../words/numbers.ts";
import { grouped, type Position, readingEntries, readingHeads, TOOLTIP, tip } from "./parts.ts";

export interface Tile {
  readonly panel?: string;
  readonly x: string;
  readonly y: string;
  readonly reading: Reading;
  /** What the tooltip calls it. */
  readonly name: string;
}

interface Side {
  readonly title: string;
  readonly labels: readonly string[];
  /** Whether the labels are numbers in order, so that some may be skipped. */
  readonly numeric?: boolean;
}

interface HeatChart extends Caption {
  readonly x: Side;
  readonly y: Side;
  readonly tiles: readonly Tile[];
  /** What is measured. */
  readonly head: string;
  /** The colours for least and most. */
  readonly poles: readonly [Colour, Colour];
  /** Whether the scale runs from 0% to 100% about a pale 50%. If not, it spans the values. */
  readonly centred: boolean;
}

const TILE = 34;
const MOST_HEIGHT = 440;
const LETTER_WIDTH = 7;

function stops({ tiles, poles, centred }: HeatChart): (Series & { at: number })[] {
  const means = tiles.map(({ reading }) => reading.mean);
  const ats = centred ? [0, 0.5, 1] : [means.reduce((a, b) => Math.min(a, b)), means.reduce((a, b) => Math.max(a, b))];
  const colours: Colour[] = centred ? [poles[0], "midway", poles[1]] : ["midway", poles[1]];
  return ats.map((at, index) => ({ at, label: roughly(at, tiles[0].reading), colour: colours[index] }));
}

function heatPanel(chart: HeatChart, tiles: readonly Tile[]): Panel {
  const scale = stops(chart);
  const [least, most] = [scale[0].at, scale[scale.length - 1].at];
  const values = tiles.map(({ x, y, reading, name }) => {
    const depth = chart.centred ? Math.abs(reading.mean - 0.5) * 2 : (reading.mean - least) / (most - least);
    const says = reading.kind === "rate" ? `${Math.round(reading.mean * 100)}` : roughly(reading);
    return { x, y, mean: reading.mean, says, deep: depth > 0.7, tip: tip([name], reading) };
  });
  const dense = Math.max(chart.x.labels.length, chart.y.labels.length) > 30;
  const side = ({ title, labels, numeric }: Side, field: string, axis: Position["axis"]): Position => ({
    field,
    type: "ordinal",
    scale: { domain: [...labels], paddingInner: dense ? 0 : 0.05 },
    axis: { title, domain: false, ticks: false, labelOverlap: Boolean(numeric), ...axis },
  });
  const shade = {
    field: "mean",
    type: "quantitative" as const,
    scale: {
      domain: scale.map(({ at }) => at),
      range: scale.map(({ colour }) => paint(colour)),
      interpolate: "lab" as const,
    },
    legend: null,
  };
  const longest = Math.max(...chart.x.labels.map(({ length }) => length)) * LETTER_WIDTH;
  const fits = `${longest * chart.x.labels.length} < width`;
  const turned = {
    labelAngle: { expr: `${fits} ? 0 : -50` },
    labelAlign: { expr: `${fits} ? "center" : "right"` },
    labelFlush: false,
    labelLimit: 130,
  };
  const rows = chart.y.labels.length;
  const widest = Math.max(...values.map(({ says }) => says.length)) * LETTER_WIDTH + 4;
  const room = `width / ${chart.x.labels.length * widest}`;
  const tile = chart.y.numeric ? Math.min(TILE, MOST_HEIGHT / rows) : Math.max(18, Math.min(TILE, MOST_HEIGHT / rows));
  return {
    title: tiles[0].panel,
    spec: {
      data: { values },
      height: Math.round(rows * tile),
      encoding: {
        x: side(chart.x, "x", chart.x.numeric ? { labelAngle: 0 } : turned),
        y: side(chart.y, "y", { labelLimit: 120, labelSeparation: 2 }),
        tooltip: TOOLTIP,
      },
      layer: [
        {
          // A stroke hides the seams between tiles that touch.
          mark: { type: "rect", strokeWidth: dense ? 0.6 : 0 },
          encoding: { fill: shade, stroke: shade },
        },
        {
          transform: [{ filter: `${!dense && tile >= 16}` }],
          mark: {
            type: "text",
            fontSize: { expr: `${room} >= 1 ? 12 : 10` },
            color: { expr: "datum.deep ? palette.paper : palette.ink" },
            opacity: { expr: `${room} >= 0.72 ? 1 : 0` },
          },
          encoding: { text: { field: "says" } },
        },
      ],
    },
  };
}

/** A grid of tiles, each with its number where there is room. */
export function heat(chart: HeatChart): Figure {
  const { title, note, x, y, head, tiles } = chart;
  const panels = grouped(tiles, "panel").map((group) => heatPanel(chart, group));
  const named = panels.length > 1;
  return {
    kind: "figure",
    title,
    note,
    key: stops(chart).map(({ label, colour }) => ({ label, colour })),
    panels,
    table: table(
      [...(named ? ["Case"] : []), y.title, x.title, ...readingHeads(head)],
      tiles.map((tile) => [...(named ? [tile.panel ?? ""] : []), tile.y, tile.x, ...readingEntries(tile.reading)]),
    ),
  };
}
