import { type Colour, paint } from "../palette.ts";
import type { Panel } from "../section.ts";
import type { Reading } from "../words/numbers.ts";
import { axisLabels, byColour, type Position, TOOLTIP, tip } from "./parts.ts";
import { labelledRows } from "./rows.ts";

/** One row of a tornado: a bar from 0 for each change to one thing. */
export interface Blade {
  readonly label: string;
  readonly says: string;
  readonly faint: boolean;
  readonly bars: readonly { readonly label: string; readonly colour: Colour; readonly reading: Reading }[];
}

const STEP = 42;
const BAR = { yOffset: 10, height: 13 } as const;

export function tornado(blades: readonly Blade[]): Panel {
  // Shorter bars are drawn last, so that two on the same side both show.
  const values = blades
    .flatMap(({ label, bars }, row) =>
      bars.map(({ label: change, colour, reading }) => {
        const { mean, low, high } = reading;
        return { row, colour, mean, low, high, tip: tip([label, change], reading) };
      }),
    )
    .sort((a, b) => Math.abs(b.mean) - Math.abs(a.mean));
  const reach = values.flatMap(({ low, high }) => [low, high]);
  const x: Position = {
    type: "quantitative",
    scale: { domain: [Math.min(0, ...reach), Math.max(0, ...reach)], padding: 12, nice: false },
    axis: { ...axisLabels(blades[0].bars[0].reading, true), title: null, grid: false, domain: false, tickCount: 5 },
  };
  const color = byColour(values.map(({ colour }) => colour));
  const rows = blades.map(({ label, says, faint }) => ({ label, says, faint, tip: `${label}\n${says}` }));
  const spec = labelledRows(
    rows,
    [
      { mark: { type: "rule", yOffset: BAR.yOffset, color: paint("rule"), x: 0, x2: "width" } },
      {
        data: { values },
        mark: { ...BAR, type: "bar", cornerRadius: 1 },
        encoding: { x: { ...x, field: "mean" }, x2: { datum: 0 }, color, tooltip: TOOLTIP },
      },
      {
        data: { values },
        mark: { ...BAR, type: "bar", height: 1.5, color: paint("ink") },
        encoding: { x: { ...x, field: "low" }, x2: { field: "high" } },
      },
      {
        mark: { type: "tick", orient: "vertical", yOffset: BAR.yOffset, size: 17, thickness: 1, color: paint("muted") },
        encoding: { x: { datum: 0, type: "quantitative" } },
      },
    ],
    STEP,
  );
  return { spec };
}
