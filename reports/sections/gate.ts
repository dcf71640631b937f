import type { Gate, Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital } from "../../sim/words/phrases.ts";
import { cellLabel, measureOf, metricLabel, trialNoun } from "../cells.ts";
import { readingEntries, readingHeads } from "../charts/parts.ts";
import { dots, type Row } from "../charts/rows.ts";
import { type Section, shortened, table } from "../section.ts";
import { allOf, exact, exactShare, type Reading, reading } from "../words/numbers.ts";

type Check = Gate["checks"][number] & {
  readonly name: string;
  readonly where: string;
  readonly wanted: string;
  readonly found?: Reading;
};

const WORST_FIRST = ["fail", "undecided", "pass"];
const COLOURS = { pass: "good", fail: "bad", undecided: "unsure" } as const;
const GATE_INTERVAL = "gate’s interval";
const MOST_TOLD = 4;
const MOST_ROWS = 24;

function described(results: Results, check: Gate["checks"][number]): Check {
  const measure = measureOf(results, check.metric);
  const [min, max] = [check.min, check.max].map((bound) =>
    bound === undefined ? undefined : (measure.kind === "rate" ? exactShare : exact)(bound),
  );
  return {
    ...check,
    name: metricLabel(measure),
    where: cellLabel(results.cells[check.cell]),
    wanted: min && max ? `${min} to ${max}` : min ? `at least ${min}` : `at most ${max}`,
    found: check.estimate ? reading(check.estimate, measure) : undefined,
  };
}

function verdict({ outcome }: Gate, checks: readonly Check[]): string {
  const some = checks.filter((check) => check.outcome === outcome).length;
  const tally = checks.length === 1 ? "" : ` ${some} of ${checks.length} checks`;
  if (outcome === "pass")
    return `The balance gate passes${checks.length === 1 ? "" : ` ${allOf(checks.length, "check")}`}.`;
  if (outcome === "fail") return `The balance gate fails${tally}.`;
  return `The balance gate is undecided${tally && some > 0 ? ` on${tally}` : ""}, so it does not pass.`;
}

function told(results: Results, { name, where, wanted, found, outcome, cell }: Check): string {
  const subject = capital(where ? `${name} (${where})` : name);
  if (!found) return `${subject} has no cases to judge by.`;
  if (outcome === "pass") return `${subject} is ${found.text}, and should be ${wanted}.`;
  if (outcome === "fail") return `${subject} is ${found.text}, but should be ${wanted}.`;
  const trials = counted(results.cells[cell].trials, trialNoun(results));
  return `${subject} is ${found.text}: after ${trials}, too near a bound (${wanted}) to call.`;
}

function row({ name, where, wanted, found, min, max, outcome }: Check, all: readonly Check[]): Row[] {
  if (!found) return [];
  // An open bound is shaded as far as the chart goes.
  const ends = all
    .filter((other) => other.name === name)
    .flatMap(({ found }) => (found ? [found.low, found.high] : []));
  const [least, most] = [Math.min(...ends, min ?? max ?? 0), Math.max(...ends, max ?? min ?? 0)];
  const spare = (most - least) / 4;
  const top = found.kind === "rate" ? 1 : Number.POSITIVE_INFINITY;
  const band = [min ?? (least < 0 ? least - spare : 0), max ?? Math.min(most + spare, top)] as const;
  const panel = `${capital(name)}: ${wanted}`;
  return [
    {
      panel,
      label: where || "As written",
      colour: COLOURS[outcome],
      reading: found,
      says: `${found.text} · ${outcome}`,
      band,
    },
  ];
}

export function gate(results: Results): Section | undefined {
  if (!results.gate) return undefined;
  const checks = results.gate.checks
    .map((check) => described(results, check))
    .sort((a, b) => WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome));
  const faults = checks.filter(({ outcome }) => outcome !== "pass");
  const shown = checks.slice(0, MOST_ROWS);
  const rows = shown.flatMap((check) => row(check, shown));
  const all = table(
    ["Check", "Should be", ...readingHeads("Found", GATE_INTERVAL), "Outcome"],
    checks.map(({ name, where, wanted, found, outcome }) => [
      where ? `${name} (${where})` : name,
      wanted,
      ...(found ? readingEntries(found) : ["", ""]),
      outcome,
    ]),
  );
  const note = [
    "The shaded span is what the gate allows. Lines are the gate’s intervals, which are wider than 95% because it looks several times,",
    `up to ${counted(results.gate.mostTrials, trialNoun(results))}.`,
    ...(checks.length > MOST_ROWS ? [`The first ${MOST_ROWS} checks are drawn, failures first.`] : []),
  ].join(" ");
  const chart = {
    title: "Each check against its bounds",
    note,
    heads: ["Check", "Found"],
    rows,
    interval: GATE_INTERVAL,
    ownScales: true,
  } as const;
  const telling = faults.length > 0 ? faults.slice(0, MOST_TOLD) : checks.length === 1 ? checks : [];
  return {
    id: "gate",
    title: "The balance gate",
    findings: [verdict(results.gate, checks), ...telling.map((check) => told(results, check))],
    brief: shortened(all),
    blocks: [rows.length > 0 ? { ...dots(chart), table: all } : all],
  };
}
