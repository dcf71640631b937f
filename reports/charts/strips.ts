import { paint } from "../palette.ts";
import type { Caption, Figure, Table } from "../section.ts";
import { byColour, TOOLTIP } from "./parts.ts";
import { labelledRows, MARK_DROP } from "./rows.ts";

interface Strip {
  readonly label: string;
  readonly says: string;
  /** Shares that sum to 1. */
  readonly pieces: readonly { readonly part: number; readonly marked: boolean; readonly tip: string }[];
}

/** A bar for each row, cut into its shares. */
export function strips(caption: Caption, rows: readonly Strip[], table: Table): Figure {
  const values = rows.flatMap(({ pieces }, row) => {
    let to = 0;
    return pieces
      .filter(({ part }) => part > 0)
      .map(({ part, marked, tip }) => {
        to += part;
        return { row, from: to - part, to, colour: marked ? "low" : "accent", tip };
      });
  });
  const spec = labelledRows(
    rows.map(({ label, says }) => ({ label, says, tip: `${label}\n${says}` })),
    [
      {
        data: { values },
        mark: { type: "bar", yOffset: MARK_DROP, size: 11, stroke: paint("paper"), strokeWidth: 1.5 },
        encoding: {
          x: { field: "from", type: "quantitative", axis: null, scale: { domain: [0, 1] } },
          x2: { field: "to" },
          color: byColour(["accent", "low"]),
          tooltip: TOOLTIP,
        },
      },
    ],
  );
  return { kind: "figure", ...caption, key: [], panels: [{ spec }], table };
}
