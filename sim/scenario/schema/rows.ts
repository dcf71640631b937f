import { rollOf } from "../../dice/roll.ts";
import { formatSpan, parseSpan, type Span } from "../../dice/span.ts";
import { type Document, keysOf } from "../document.ts";
import { tryDice } from "./draw.ts";
import type { Reading } from "./form.ts";

/** Table rows are compiled into a list with a place for each total. */
const WIDEST = 100_000;

/** Reports each gap and overlap. Modifiers can carry a roll past its dice, so the rows must join up there too. */
export function checkRows(roll: string, rows: Document, reading: Reading): void {
  const spans = keysOf(rows).map((key) => ({ key, ...(tryDice(() => parseSpan(key), reading, "rows", key) as Span) }));
  if (spans.some(({ from }) => from === undefined)) return;
  const { min, max } = rollOf(roll);
  const edges = spans.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  if (edges.some((edge) => Math.abs(edge - edges[0]) > WIDEST))
    reading.fault(`the rows may span at most ${WIDEST} rolls; write an open end as 17+`, "rows");

  function gap(from: number, to: number): void {
    reading.fault(`has a gap: no row covers ${formatSpan({ from, to })} on ${roll}; add a row, or widen one`, "rows");
  }

  const none = { key: "", from: max + 1, to: max };
  const [lowest = none, ...rest] = spans.sort((a, b) => a.from - b.from || a.to - b.to);
  if (lowest.from > min) gap(min, lowest.from - 1);
  let highest = lowest;
  for (const span of rest) {
    if (span.from > highest.to + 1) gap(highest.to + 1, span.from - 1);
    if (span.from <= highest.to) {
      const shared = formatSpan({ from: span.from, to: Math.min(span.to, highest.to) });
      reading.fault(
        `rows ${highest.key} and ${span.key} overlap on ${shared}; give each roll one row`,
        "rows",
        span.key,
      );
    }
    if (span.to > highest.to) highest = span;
  }
  if (highest.to < max) gap(highest.to + 1, max);
}
