import type { Matrix, Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital, listed } from "../../sim/words/phrases.ts";
import { CellView, cellLabel, fleetColour, fleetNames } from "../cells.ts";
import { heat, type Tile } from "../charts/heat.ts";
import { grouped, readingEntries, readingHeads } from "../charts/parts.ts";
import { bars, dots, type Row } from "../charts/rows.ts";
import type { Colour } from "../palette.ts";
import { type Block, type Figure, fold, type Section, shortened, type Table, table, text } from "../section.ts";
import { AMOUNT, allOf, change, exact, RATE, reading, roughly, share } from "../words/numbers.ts";
import { does } from "../words/phrases.ts";

type Entry = Matrix["entries"][number];

/** Less of the mix than this is rounding. */
const TRACE = 0.005;
/** The cheapest entry is a like match for the dearest from this share of its cost. */
const LIKE_COST = 0.8;
/** How many round robins of a study are drawn. */
const MOST_DRAWN = 12;

function byRating({ entries }: Matrix): Entry[] {
  return entries.toSorted((a, b) => b.rating.mean - a.rating.mean);
}

/** The entry with the top rating, and any that can't be told from it. */
function leadersOf(matrix: Matrix): string[] {
  const entries = byRating(matrix);
  return entries.filter(({ rating }) => rating.high >= entries[0].rating.low).map(({ name }) => name);
}

function caseLabel(matrix: Matrix): string {
  return cellLabel(matrix) || "as written";
}

function colourOf(results: Results, { name }: Entry): Colour {
  return fleetNames(results).length > 8 ? "accent" : fleetColour(results, name);
}

function roundRobinFindings(matrix: Matrix): string[] {
  const entries = byRating(matrix);
  const [best, last] = [entries[0], entries[entries.length - 1]];
  const leaders = leadersOf(matrix);
  const mix = entries.filter(({ mix }) => mix.mean >= TRACE).sort((a, b) => b.mix.mean - a.mix.mean);
  const dominated = entries.filter(({ dominatedBy }) => dominatedBy.length > 0).map(({ name }) => name);
  const [cycle] = matrix.cycles;
  const among =
    matrix.cycles.length > 1 ? `There are ${matrix.cycles.length} cycles, such as this` : "There is a cycle";
  if (leaders.length === entries.length && !cycle)
    return [`These trials can’t tell the ${entries.length} entries apart in strength.`];
  return [
    leaders.length > 1
      ? `${capital(listed(leaders, 3))} lead the field of ${entries.length}, too close to separate.`
      : `${capital(does(best.name, "are", "is"))} the strongest of ${entries.length}, scoring ${share(best.meanScore.mean)} against the rest.`,
    ...(leaders.includes(last.name)
      ? []
      : [`${capital(does(last.name, "come"))} last, scoring ${share(last.meanScore.mean)}.`]),
    mix.length === 1
      ? `A player who wants to win would always field ${mix[0].name}, which nothing clearly beats.`
      : `A player who wants to win would mix ${listed(
          mix.map(({ name, mix }) => `${name} (${share(mix.mean)})`),
          5,
        )}.`,
    dominated.length > 0
      ? `Dominated, since another entry does at least as well against every opponent: ${listed(dominated, 8)}.`
      : "No entry is dominated by another.",
    ...(cycle
      ? [
          `${among}: ${cycle.map((name, index) => `${does(name, "beat")} ${cycle[(index + 1) % cycle.length]}`).join(", ")}.`,
        ]
      : []),
  ];
}

/** A score of 50% can be an even fight or no fight at all. */
function stalemates(results: Results, matrix: Matrix): string[] {
  const label = cellLabel(matrix);
  const pairings = results.cells.filter((cell) => cellLabel({ ...cell, fleets: undefined }) === label);
  const drawn = pairings.filter((cell) => (new CellView(results, cell).whole("draw")?.mean ?? 0) > 0.5).length;
  const count = `${drawn} of ${counted(pairings.length, "pairing")} mostly ${drawn === 1 ? "ends" : "end"} in a draw`;
  return drawn > 0 ? [`${count}, so a score near 50% may be a stalemate and not an even fight.`] : [];
}

/** Whole ships seldom fill a budget, and an entry may come last only because it is the cheapest. */
function unequalCosts({ entries }: Matrix): string[] {
  const byCost = entries.toSorted((a, b) => a.cost - b.cost);
  const [least, most] = [byCost[0], byCost[byCost.length - 1]];
  const spent = ({ name, cost }: Entry): string => `${roughly(cost)} gp (${name})`;
  return least.cost < most.cost * LIKE_COST
    ? [`The entries differ in cost, from ${spent(least)} to ${spent(most)}.`]
    : [];
}

export function grid(matrix: Matrix): Figure[] {
  const { entries, scores } = matrix;
  const order = byRating(matrix);
  const tiles = order.flatMap((row) =>
    order.flatMap((column): Tile[] => {
      const score = scores[entries.indexOf(row)][entries.indexOf(column)];
      const name = `${row.name}${score?.tactic ? ` (${score.tactic})` : ""} against ${column.name}`;
      return score ? [{ x: column.name, y: row.name, reading: reading(score, RATE), name }] : [];
    }),
  );
  if (tiles.length === 0) return [];
  const labels = order.map(({ name }) => name);
  return [
    heat({
      title: "Every matchup",
      note: "The row’s score against the column, in percent: a win, plus half a draw. The strongest come first.",
      x: { title: "opponent", labels },
      y: { title: "fleet", labels },
      head: "Score",
      tiles,
      poles: ["low", "high"],
      centred: true,
    }),
  ];
}

function standings(matrix: Matrix): Table {
  return table(
    ["Entry", ...readingHeads("Rating"), "Mean score", "In the mix"],
    byRating(matrix).map(({ name, rating, meanScore, mix }) => [
      name,
      ...readingEntries(change(rating, AMOUNT, 0)),
      { text: share(meanScore.mean), value: meanScore.mean },
      { text: share(mix.mean), value: mix.mean },
    ]),
  );
}

function ratings(results: Results, matrices: readonly Matrix[]): Figure {
  const rows = matrices.flatMap((matrix) =>
    byRating(matrix).map(
      (entry): Row => ({
        panel: matrices.length > 1 ? capital(caseLabel(matrix)) : undefined,
        label: entry.dominatedBy.length > 0 ? `${entry.name} (dominated)` : entry.name,
        colour: colourOf(results, entry),
        reading: change(entry.rating, AMOUNT, 0),
      }),
    ),
  );
  const note = "Elo points about a mean of 0: a lead of 100 points is a score of 64%. Lines are 95% intervals.";
  return dots({ title: "Ratings", note, heads: ["Entry", "Rating"], rows, origin: 0, signed: true });
}

function details(results: Results, matrix: Matrix): Block[] {
  const entries = byRating(matrix);
  const rows = entries
    .filter(({ mix }) => mix.mean >= TRACE)
    .map((entry): Row => ({ label: entry.name, colour: colourOf(results, entry), reading: reading(entry.mix, RATE) }));
  const note = "How often to field each entry so that no opponent has a winning reply.";
  const fielded = entries.map(({ name, fields, cost, dominatedBy }) => [
    name,
    fields,
    { text: exact(Math.round(cost)), value: cost },
    listed(dominatedBy, 3),
  ]);
  return [
    ...(rows.length > 1 ? [bars({ title: "The equilibrium mix", note, heads: ["Entry", "Share"], rows })] : []),
    fold("What each entry fields", [table(["Entry", "Fields", "Cost in gp", "Dominated by"], fielded)]),
  ];
}

function acrossCases(matrices: readonly Matrix[]): string {
  const cases = allOf(matrices.length, "case");
  const leaders = matrices.map(leadersOf);
  const always = leaders[0].filter((name) => leaders.every((names) => names.includes(name)));
  if (always.length > 0) {
    const alone = leaders.every(({ length }) => length === 1);
    return `${capital(does(always[0], "lead"))} the field in ${cases}${alone ? "" : ", or too nearly to tell"}.`;
  }
  const tops = grouped(
    matrices.map((matrix) => ({ name: byRating(matrix)[0].name, where: caseLabel(matrix) })),
    "name",
  );
  const places = tops.map(
    (top) =>
      `${top[0].name} (${top.length > 2 ? counted(top.length, "case") : top.map(({ where }) => where).join("; ")})`,
  );
  return `The lead changes hands: ${listed(places, 4)}.`;
}

export function matrix(results: Results): Section | undefined {
  const matrices = results.matrices?.filter(({ entries }) => entries.length > 1) ?? [];
  if (matrices.length === 0 || results.prices) return undefined;
  const section = { id: "matrix", title: "Who beats whom" };
  const [first] = matrices;
  const findings = [...roundRobinFindings(first), ...stalemates(results, first), ...unequalCosts(first)];
  if (matrices.length === 1) {
    const blocks = [...grid(first), ratings(results, matrices), ...details(results, first)];
    return { ...section, findings, brief: shortened(standings(first)), blocks };
  }
  const drawn = matrices.slice(0, MOST_DRAWN);
  const leaders = table(
    ["Case", "Top rating", "Lowest rating", "Equilibrium mix"],
    matrices.map((each) => {
      const entries = byRating(each);
      const mix = entries.filter(({ mix }) => mix.mean >= TRACE).map(({ name, mix }) => `${name} ${share(mix.mean)}`);
      return [caseLabel(each), entries[0].name, entries[entries.length - 1].name, mix.join(", ")];
    }),
  );
  return {
    ...section,
    findings: [...(results.sweep ? [] : findings), acrossCases(matrices)],
    brief: shortened(leaders),
    blocks: [
      ratings(results, drawn),
      ...(matrices.length > MOST_DRAWN
        ? text(`The first ${MOST_DRAWN} cases are drawn. Every pairing is in results.csv.`)
        : []),
      matrices.length > MOST_DRAWN ? fold("The leaders in every case", [leaders]) : leaders,
      ...drawn.map((each) =>
        fold(`Matchups: ${caseLabel(each)}`, [
          ...text(...roundRobinFindings(each)),
          ...grid(each),
          ...details(results, each),
        ]),
      ),
    ],
  };
}
