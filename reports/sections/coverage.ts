import type { Survey } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { listed } from "../../sim/words/phrases.ts";
import { type CellView, trialNoun } from "../cells.ts";
import { strips } from "../charts/strips.ts";
import { closeUp } from "../close-up.ts";
import { list, type Section, type SectionMaker, table, text } from "../section.ts";
import { exact, roughly, share } from "../words/numbers.ts";

type Rolled = Survey["coverage"][number] & { readonly total: number };
type Row = Rolled["rows"][number];

/** A row that plain rolls would have given this often, but which never came up, is ruled out and not just unlucky. */
const EXPECTED = 10;
/** Fewer rolls than this say little about a table. */
const ENOUGH = 100;
const DOMINANT = 0.75;

function standing({ count, chance }: Row, { total, rows }: Rolled): "dead" | "unseen" | "dominant" | "" {
  if (count === 0) return total * chance >= EXPECTED ? "dead" : "unseen";
  return total >= ENOUGH && rows.length > 2 && count / total >= DOMINANT ? "dominant" : "";
}

function remarks(rolled: Rolled): string[] {
  const { table, rows, total } = rolled;
  const named = ({ rolls, says }: Row): string => `${rolls} (${says})`;
  const dead = rows.filter((row) => standing(row, rolled) === "dead");
  const due = Math.round(dead.reduce((sum, { chance }) => sum + chance * total, 0));
  return [
    ...(dead.length > 0
      ? [
          `${dead.length > 1 ? "Dead rows" : "A dead row"} in ${table}: ${listed(dead.map(named), 3)} never came up in ${counted(total, "roll")}, where unmodified dice would give about ${roughly(due)}.`,
        ]
      : []),
    ...rows
      .filter((row) => standing(row, rolled) === "dominant")
      .map((row) => `A dominant row in ${table}: ${named(row)} takes ${share(row.count / total)} of rolls.`),
  ];
}

function describe(view: CellView): Section | undefined {
  const { survey } = view.cell;
  if (!survey || survey.coverage.length === 0) return undefined;
  const tables = survey.coverage.map(
    (it): Rolled => ({ ...it, total: it.rows.reduce((sum, { count }) => sum + count, 0) }),
  );
  const used = tables.filter(({ total }) => total > 0).sort((a, b) => b.total - a.total);
  const idle = tables.filter(({ total }) => total === 0).map(({ table }) => table);
  const noted = used.flatMap(remarks);
  const behind = table(
    ["Table", "Roll", "Result", "Times", "Share", "Unmodified chance", "Note"],
    used.flatMap((rolled) =>
      rolled.rows.map((row) => [
        rolled.table,
        row.rolls,
        row.says,
        { text: exact(row.count), value: row.count },
        { text: share(row.count / rolled.total), value: row.count / rolled.total },
        { text: share(row.chance), value: row.chance },
        standing(row, rolled),
      ]),
    ),
  );
  const rows = used.map((rolled) => {
    const unseen = rolled.rows.filter(({ count }) => count === 0).length;
    return {
      label: rolled.table,
      says: `${unseen > 0 ? `${unseen} of ${rolled.rows.length} rows unseen · ` : ""}${counted(rolled.total, "roll")}`,
      pieces: rolled.rows.map((row) => ({
        part: row.count / rolled.total,
        label: row.says,
        marked: standing(row, rolled) === "dominant",
        tip: `${row.rolls}: ${row.says}\n${share(row.count / rolled.total)} of rolls (${share(row.chance)} unmodified)`,
      })),
    };
  });
  const caption = {
    title: "How often each row came up",
    note: "Each bar is a table, cut into its rows from the lowest roll to the highest.",
  };
  return {
    id: "coverage",
    title: "Which rules came up",
    findings: [],
    blocks: [
      ...text(
        `In the first ${counted(survey.trials, trialNoun(view.results))}, ${counted(used.length, "table")} came into play.`,
        ...(idle.length > 0 ? [`Never rolled: ${listed(idle)}.`] : []),
        ...(noted.length === 0 && used.length > 0 ? ["No row is dead, and none dominates."] : []),
      ),
      ...list(noted),
      ...(rows.length > 0 ? [strips(caption, rows, behind)] : []),
    ],
  };
}

export const coverage: SectionMaker = closeUp(describe);
