import type { Results, Swing } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital, either, listed } from "../../sim/words/phrases.ts";
import { headline, measureOf, metricLabel, trialNoun } from "../cells.ts";
import { fold, type Section, shortened, table, text } from "../section.ts";
import { sharesFigure, sharesFindings, sharesTable } from "../sensitivity/shares.ts";
import { moves, type Named, NO_EFFECT, swingFigure, swingTable, swingText } from "../sensitivity/swings.ts";
import { bound, quantity } from "../words/numbers.ts";
import { pathLabel } from "../words/phrases.ts";

const MOST_TOLD = 3;

/** The designer may never have met a figure of the rulebook, so it is called by its path. A ship's goes by its type. */
function labelOf(path: string, paths: readonly string[]): string {
  const [section, ...keys] = path.split(".");
  if (section !== "rules" || (keys[0] === "ships" && keys.length === 3)) return pathLabel(path, paths);
  return keys.join(".");
}

export function sensitivity(results: Results): Section | undefined {
  if (!results.sensitivity) return undefined;
  const { spread, trials, ...found } = results.sensitivity;
  const paths = [...found.tornado, ...found.screened].map(({ path }) => path);
  const named = <Item extends Pick<Swing, "path">>(items: readonly Item[]): (Item & { label: string })[] =>
    items.map((item) => ({ ...item, label: labelOf(item.path, paths) }));
  const tornado = named(found.tornado).filter(({ changes }) => changes.length > 0);
  const [screened, indices] = [named(found.screened), named(found.indices)];
  const measure = measureOf(results, results.metric);
  const base = headline(results, results.cells[0]);
  const section = { id: "sensitivity", title: "What matters most" };
  if (!base) {
    const nothing = `The scenario as written gives no value for ${metricLabel(measure)}, so there is nothing to compare.`;
    return { ...section, findings: [nothing], blocks: text(nothing) };
  }

  const subject = `${metricLabel(measure)} of ${quantity(base, measure)}`;
  const within = (swings: readonly Named[]): string => {
    const limits = swings.flatMap(({ changes }) => changes.map(({ difference }) => difference.within));
    return `within ${bound(Math.max(0, ...limits), measure)}`;
  };
  const moving = tornado.filter(moves);
  const still = [...tornado, ...screened].filter((swing) => !moves(swing));
  const lesser = screened.filter(moves);
  const labels = (swings: readonly Named[]): string[] => swings.map(({ label }) => label);
  const idle = still.length > MOST_TOLD ? `${still.length} of the ${paths.length} values tried` : either(labels(still));
  const told = moving.slice(0, MOST_TOLD);
  const findings = [
    ...(told.length > 0 ? [`${capital(subject)} depends most on ${listed(labels(told))}.`] : []),
    ...told.map((swing) => `${swingText(swing, measure)}.`),
    ...(still.length > 0
      ? [
          `Changed alone, there is ${NO_EFFECT} ${told.length > 0 ? "" : `on ${subject} `}from ${idle} (${within(still)}).`,
        ]
      : []),
    ...sharesFindings(indices, spread, measure),
  ];

  const rest = [
    ...(lesser.length > 0
      ? [fold(`${counted(lesser.length, "lesser value")} with an effect`, [swingTable(lesser, measure)])]
      : []),
    ...(screened.length > lesser.length
      ? [
          fold(`${counted(screened.length - lesser.length, "value")} with ${NO_EFFECT}`, [
            table(
              ["Path", "Any effect is"],
              screened.filter((swing) => !moves(swing)).map((swing) => [swing.path, within([swing])]),
            ),
          ]),
        ]
      : []),
  ];
  const uses = listed([
    ...(screened.length > 0 ? [`screening all ${paths.length} values`] : []),
    ...(indices.length > 0 ? ["varying them together"] : []),
  ]);
  return {
    ...section,
    findings,
    brief: tornado.length > 0 ? shortened(swingTable(tornado, measure)) : [],
    context: indices.length > 0 ? [sharesTable(indices)] : [],
    blocks: [
      ...(tornado.length > 0 ? [swingFigure(`What each value does to ${metricLabel(measure)}`, tornado, measure)] : []),
      ...(indices.some(({ total }) => total.detected) ? [sharesFigure(indices, measure)] : []),
      ...rest,
      ...(uses ? text(`${capital(uses)} took a further ${counted(trials, trialNoun(results))}.`) : []),
    ],
  };
}
