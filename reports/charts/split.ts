import { paint } from "../palette.ts";
import { type Caption, type Figure, type Panel, type Series, table } from "../section.ts";
import type { Reading } from "../words/numbers.ts";
import { byColour, readingEntries, readingHeads, TOOLTIP, tip } from "./parts.ts";

export interface Slice extends Series {
  readonly reading: Reading;
}

/** One bar, split into shares that sum to 1. The key gives each share, so a thin slice loses nothing. */
export function split(caption: Caption, head: string, slices: readonly Slice[]): Figure {
  let from = 0;
  const values = slices.map(({ label, colour, reading }) => {
    const slice = { colour, from, to: from + reading.mean, tip: tip([label], reading) };
    from = slice.to;
    return slice;
  });
  const spec: Panel["spec"] = {
    data: { values },
    height: 40,
    mark: { type: "rect", stroke: paint("paper"), strokeWidth: 1, cornerRadius: 3 },
    encoding: {
      x: {
        field: "from",
        type: "quantitative",
        scale: { domain: [0, 1] },
        axis: { format: "%", values: [0, 0.25, 0.5, 0.75, 1], title: null, grid: false, domain: false },
      },
      x2: { field: "to" },
      color: byColour(slices.map(({ colour }) => colour)),
      tooltip: TOOLTIP,
    },
  };
  return {
    kind: "figure",
    ...caption,
    key: slices.map(({ label, colour, reading }) => ({ label: `${label} ${reading.text}`, colour })),
    panels: [{ spec }],
    table: table(
      ["Outcome", ...readingHeads(head)],
      slices.map(({ label, reading }) => [label, ...readingEntries(reading)]),
    ),
  };
}
