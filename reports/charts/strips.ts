import { paint } from "../palette.ts";
import type { Caption, Figure, Table } from "../section.ts";
import { byColour, type Layer, type Position } from "./parts.ts";
import { labelledRows } from "./rows.ts";

interface Piece {
  readonly part: number;
  /** Written in the piece, as far as it fits. */
  readonly label: string;
  readonly marked: boolean;
  readonly tip: string;
}

interface Strip {
  readonly label: string;
  readonly says: string;
  /** Shares that sum to 1. */
  readonly pieces: readonly Piece[];
}

const STEP = 54;
const DROP = 14;

/** A bar for each row, cut into its shares. */
export function strips(caption: Caption, rows: readonly Strip[], table: Table): Figure {
  const values = rows.flatMap(({ pieces }, row) => {
    let to = 0;
    return pieces
      .filter(({ part }) => part > 0)
      .map(({ part, label, marked, tip }) => {
        to += part;
        return { row, from: to - part, to, part, label, colour: marked ? "unsure" : "accent", tip };
      });
  });
  const x: Position = { field: "from", type: "quantitative", axis: null, scale: { domain: [0, 1] } };
  const marks: Layer[] = [
    {
      data: { values },
      mark: { type: "bar", yOffset: DROP, size: 22, fillOpacity: 0.22, stroke: paint("paper"), strokeWidth: 2 },
      encoding: { x, x2: { field: "to" }, color: byColour(["accent", "unsure"]) },
    },
    {
      data: { values },
      mark: {
        type: "text",
        align: "left",
        dx: 6,
        dy: DROP + 1,
        fontSize: 11.5,
        limit: { expr: "max(1, datum.part * width - 10)" },
        opacity: { expr: "datum.part * width > 48 ? 1 : 0" },
      },
      encoding: { x, text: { field: "label" } },
    },
  ];
  const labels = rows.map(({ label, says }) => ({ label, says, tip: `${label}\n${says}` }));
  return { kind: "figure", ...caption, key: [], panels: [{ spec: labelledRows(labels, marks, STEP) }], table };
}
