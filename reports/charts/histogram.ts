import type { Histogram } from "../../sim/results/format.ts";
import type { Measured } from "../cells.ts";
import { type Colour, paint } from "../palette.ts";
import { type Caption, type Figure, type Panel, table } from "../section.ts";
import { exact, roughly, share } from "../words/numbers.ts";
import { byColour, type Layer, TOOLTIP } from "./parts.ts";

export interface Spread {
  readonly title: string;
  readonly colour: Colour;
  readonly metric: Measured;
}

interface Bin {
  readonly from: number;
  readonly to: number;
  readonly part: number;
  readonly label: string;
}

const MOST_BINS = 48;
/** The share of trials that may be left off the top end, so that a rare extreme doesn't squash the rest. */
const TAIL = 0.02;

/** With this share of trials in one bin, a chart would show one bar and nothing else. */
const NEARLY_ALL = 0.95;

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** Few enough bins to draw, and what is left beyond them. */
function rebinned({ start, width, counts }: Histogram): { bins: Bin[]; beyond: Bin[] } {
  const total = sum(counts);
  const first = counts.findIndex((count) => count > 0);
  let end = counts.length;
  for (let tail = counts[end - 1]; tail <= total * TAIL; tail += counts[end - 1]) end--;

  const merged = Math.ceil((end - first) / MOST_BINS);
  const bins: Bin[] = [];
  let next = first;
  for (; next < end; next += merged) {
    const [from, to] = [start + next * width, start + (next + merged) * width];
    const part = sum(counts.slice(next, next + merged)) / total;
    // A bar for one whole number stands over that number.
    if (to - from === 1) bins.push({ from: from - 0.5, to: to - 0.5, part, label: exact(from) });
    else bins.push({ from, to, part, label: `${tidy(from)} to under ${tidy(to)}` });
  }
  const from = start + next * width;
  const part = sum(counts.slice(next)) / total;
  return { bins, beyond: part > 0 ? [{ from, to: from, part, label: `${tidy(from)} or more` }] : [] };
}

function tidy(edge: number): string {
  return exact(Number(edge.toFixed(2)));
}

function histogramPanel({ title, colour, metric }: Spread, bins: readonly Bin[], height: number): Panel {
  const { median, unit = "" } = metric;
  const values = bins.map(({ from, to, part, label }) => {
    const inset = (to - from) * 0.06;
    return {
      colour: to <= 0 ? "low" : colour,
      from: from + inset,
      to: to - inset,
      part,
      tip: `${label} ${unit}\n${share(part)}`,
    };
  });
  const [least, most] = [bins[0].from, bins[bins.length - 1].to];
  const layer: Layer[] = [
    {
      mark: "rect",
      encoding: {
        x: {
          field: "from",
          type: "quantitative",
          scale: { domain: [least, most], nice: false, zero: false },
          axis: {
            title: unit,
            grid: false,
            format: ",.6~f",
            tickCount: { expr: "ceil(width / 70)" },
            tickMinStep: most - least > 1.5 ? 1 : undefined,
          },
        },
        x2: { field: "to" },
        y: { field: "part", type: "quantitative", axis: { title: null, format: ".2~%", tickCount: 3 } },
        y2: { datum: 0 },
        color: byColour([colour, "low"]),
        tooltip: TOOLTIP,
      },
    },
  ];
  if (median !== undefined) {
    const late = median > (least + most) / 2;
    layer.push({
      data: { values: [{ median, says: `median ${roughly(median)}` }] },
      encoding: { x: { field: "median", type: "quantitative" } },
      layer: [
        { mark: { type: "rule", color: paint("ink"), strokeDash: [3, 2], y: -14, y2: "height" } },
        {
          mark: { type: "text", y: -9, dx: late ? -5 : 5, align: late ? "right" : "left", fontSize: 12 },
          encoding: { text: { field: "says" } },
        },
      ],
    });
  }
  return { title, spec: { data: { values }, height, layer } };
}

/** How quantities vary from trial to trial. One that hardly varies gets no panel, and no panel means no figure. */
export function histograms(caption: Caption, spreads: readonly Spread[]): Figure[] {
  const varied = spreads.flatMap((spread) => {
    const { histogram } = spread.metric;
    return histogram && Math.max(...histogram.counts) < sum(histogram.counts) * NEARLY_ALL
      ? [{ spread, ...rebinned(histogram) }]
      : [];
  });
  if (varied.length === 0) return [];
  const rows = varied.flatMap(({ spread, bins, beyond }) =>
    [...bins, ...beyond].map(({ label, part }) => [spread.title, label, { text: share(part), value: part }]),
  );
  const cut = varied.some(({ beyond }) => beyond.length > 0);
  return [
    {
      kind: "figure",
      title: caption.title,
      note: [caption.note, cut && "The rarest high values, at most 1 in 50, are only in the table."]
        .filter(Boolean)
        .join(" "),
      key: [],
      panels: varied.map(({ spread, bins }) => histogramPanel(spread, bins, varied.length > 1 ? 120 : 170)),
      table: table(["Quantity", "Value", "Share"], rows),
    },
  ];
}
