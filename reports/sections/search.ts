import { stringify } from "yaml";
import type { Contender, Results, Search } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital, listed } from "../../sim/words/phrases.ts";
import { heat } from "../charts/heat.ts";
import { readingEntries, readingHeads } from "../charts/parts.ts";
import { bars, type Row } from "../charts/rows.ts";
import { code, type Figure, fold, type PlainBlock, type Section, type Table, table, text } from "../section.ts";
import { exact, gap, RATE, reading, roughly, share } from "../words/numbers.ts";

interface Written {
  readonly tactic: string;
  readonly ships: Record<string, { count: number; tactic?: string; archers?: number; marines?: number }>;
}

/** A row of the report: a contender, and what it is called there. */
type Named = readonly [name: string, contender: Contender];

function traitsOf({ fleet }: Contender): string[] {
  const { tactic, ships } = fleet as unknown as Written;
  const tactics = Object.values(ships).map((ship) => `the tactic ${ship.tactic ?? tactic}`);
  const aboard = (troops: "archers" | "marines"): number =>
    Object.values(ships).reduce((sum, ship) => sum + ship.count * (ship[troops] ?? 0), 0);
  const [archers, marines] = [aboard("archers"), aboard("marines")];
  const troops =
    archers + marines === 0
      ? "no troops"
      : archers === 0 || marines === 0
        ? `${archers === 0 ? "marines but no archers" : "archers but no marines"}`
        : "both archers and marines";
  return [...Object.keys(ships).map((type) => `the ${type}`), ...new Set(tactics), troops];
}

function inCommon(best: readonly Contender[]): string[] {
  if (best.length < 2) return [];
  const shared = best.map(traitsOf).reduce((all, traits) => all.filter((trait) => traits.includes(trait)));
  return [
    `The best ${best.length} ${shared.length > 0 ? `all use ${listed(shared)}` : "have no ship, tactic or kind of troops in common"}.`,
  ];
}

function overOwn({ fleet, budget, own, best: [{ lead }] }: Search): string[] {
  if (!own || !lead) return [`The scenario has no fleet called ${fleet} to compare it with.`];
  const yours = `${fleet} as written, which scores ${share(own.score.mean)} and costs ${exact(Math.round(own.cost))} gp`;
  const over = own.cost > budget ? ", more than the budget" : "";
  if (lead.verdict === "no detectable difference") return [`That can’t be told from ${yours}${over}.`];
  return [`That is ${gap(lead, RATE)} ${lead.mean > 0 ? "better" : "worse"} than ${yours}${over}.`];
}

function bestFindings(search: Search): string[] {
  const { best, budget, against } = search;
  const [top] = best;
  const tied = best.filter(({ score }) => score.high >= top.score.low).length;
  return [
    `The strongest fleet found for ${exact(budget)} gp is ${top.fields}, which ${against.length > 1 ? "averages" : "scores"} ${share(top.score.mean)} against ${listed(against)}.`,
    ...overOwn(search),
    ...inCommon(best),
    ...(tied > 1 ? [`The first ${tied} are too close to separate by score.`] : []),
  ];
}

function counterFindings(
  { budget }: Search,
  line: readonly Contender[],
  { ending, backTo = 0 }: NonNullable<Search["counters"]>,
): string[] {
  const [holder, reply] = line.slice(-2);
  if (ending === "unbeaten") {
    const even = reply.score.high >= 0.5 ? " A score of 50% may be a mirror match, or a stalemate." : "";
    return [
      `One build holds the field at ${exact(budget)} gp: ${holder.fields}.`,
      `Nothing was found that beats it: the best reply, ${reply.fields}, scores ${share(reply.score.mean)}.${even}`,
    ];
  }
  const none = `No build dominates at ${exact(budget)} gp`;
  if (ending === "open") return [`${none}, of those tried: each of ${line.length - 1} winners in turn had a counter.`];
  const ring = line.slice(backTo, -1).map(({ fields }) => fields);
  return [
    `${none}: the counters go round in a cycle of ${ring.length}.`,
    `Each is beaten by the next, and the last by the first: ${ring.join(" → ")}.`,
  ];
}

function standings(named: readonly Named[]): Table {
  return table(
    ["Fleet", "Cost", "Gold lost", ...readingHeads("Score")],
    named.map(([name, one]) => [
      `${name}: ${one.fields}`,
      { text: exact(Math.round(one.cost)), value: one.cost },
      { text: roughly(one.lost), value: one.lost },
      ...readingEntries(reading(one.score, RATE)),
    ]),
  );
}

function scores(title: string, note: string, named: readonly Named[]): Figure {
  const rows = named.map(
    ([name, one]): Row => ({
      label: `${name}: ${one.fields}`,
      colour: one.fleet ? "accent" : "neutral",
      reading: reading(one.score, RATE),
    }),
  );
  return bars({ title, note, heads: ["Fleet", "Score"], rows });
}

function byOpponent(named: readonly Named[], against: readonly string[]): Figure[] {
  if (against.length < 2) return [];
  const tiles = named.flatMap(([name, one]) =>
    against.map((x, at) => ({ x, y: name, name: `${name} against ${x}`, reading: reading(one.against[at], RATE) })),
  );
  return [
    heat({
      title: "Against each opponent",
      note: "The row’s score against the column, in percent.",
      x: { title: "opponent", labels: against },
      y: { title: "fleet", labels: named.map(([name]) => name) },
      head: "Score",
      tiles,
      poles: ["low", "high"],
      centred: true,
    }),
  ];
}

function toPaste(name: string, { fleet }: Contender): PlainBlock {
  return code(stringify({ fleets: { [name]: fleet } }).trimEnd());
}

export function search({ search: found }: Results): Section | undefined {
  if (!found) return undefined;
  const { fleet, best, own, against, counters, builds, trials, fullSweep } = found;
  const line = [best[0], ...(counters?.chain ?? [])];
  const named: Named[] = counters
    ? line.map((one, at) => [`${fleet}-${at + 1}`, one])
    : best.map((one, at) => [`Build ${at + 1}`, one]);
  const shown: Named[] = [...named, ...(own ? [["As written", own] as const] : [])];
  const [called, answer] = named[counters?.ending === "unbeaten" ? line.length - 2 : 0];
  const paste = [
    ...text(`To play ${called}, paste this as ${fleet}, in place of any that you have:`),
    toPaste(fleet, answer),
  ];
  const order = counters
    ? `Each fleet’s score is against the one above it, on fresh trials. The first met ${counters.start}.`
    : `Each fleet’s score is against ${listed(against)}, on trials that played no part in the search.`;
  const effort = `${capital(counted(builds, "build"))} were raced in ${exact(trials)} fights: ${share(trials / fullSweep)} of the ${exact(fullSweep)} that a full sweep would take.`;
  return {
    id: "search",
    title: counters ? "Counters" : "The strongest fleets",
    findings: counters ? counterFindings(found, line, counters) : bestFindings(found),
    brief: [standings(shown), ...text(order), ...paste, ...text(effort)],
    blocks: [
      scores(counters ? "Each counter in turn" : "The best builds", order, shown),
      ...byOpponent(shown, against),
      standings(shown),
      ...paste,
      fold(
        "Every one of them, to paste",
        named.flatMap(([name, one]) => [...text(`${name}:`), toPaste(fleet, one)]),
      ),
      ...text(effort),
    ],
  };
}
