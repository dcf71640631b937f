import type { Background, Results } from "../../sim/results/format.ts";
import { fleetColour } from "../cells.ts";
import { type Block, type Card, list, type Section, type Table, table, text } from "../section.ts";
import { capital, listed, valueText } from "../words/phrases.ts";

type Fleet = Background["fleets"][number];

const MOST_CARDS = 6;

function shipText({ name, type, count, details }: Fleet["ships"][number]): string {
  const ship = `${count === "1" ? "" : `${count} × `}${name}${name === type ? "" : ` (${type})`}`;
  return details.length > 0 ? `${ship} · ${details.join(", ")}` : ship;
}

function fleetLines({ background, matrices }: Results): string[] {
  return background.fleets.map(
    ({ name, tactic, ships }) => `${name}${matrices ? "" : ` (${tactic})`}: ${ships.map(shipText).join("; ")}`,
  );
}

function fleetBlocks(results: Results): Block[] {
  const { fleets } = results.background;
  // A fleet that chooses its tactic for each opponent has no one tactic to show.
  const chooses = results.matrices?.some(({ scores }) => scores.flat().some((score) => score?.tactic));
  const tactic = (fleet: Fleet): string => (chooses ? "its best against each opponent" : fleet.tactic);
  if (fleets.length > MOST_CARDS) {
    const rows = fleets.map((fleet) => [fleet.name, fleet.ships.map(shipText).join("; "), tactic(fleet)]);
    return [table(["Fleet", "Ships", "Tactic"], rows)];
  }
  const cards = fleets.map(
    (fleet): Card => ({
      title: fleet.name,
      tag: results.kind === "engagement" || fleets.length > 1 ? `tactic: ${tactic(fleet)}` : undefined,
      colour: fleetColour(results, fleet.name),
      blocks: list(fleet.ships.map(shipText)),
    }),
  );
  return cards.length > 0 ? [{ kind: "cards", cards }] : [];
}

function houseRules({ houseRules, rulings }: Background): Table {
  const figures = houseRules.map(({ path, was, now, origin }) => [
    path,
    was === undefined ? "new" : `${valueText(was)}${origin ? ` (${origin})` : ""}`,
    valueText(now),
  ]);
  const switched = rulings
    .filter((ruling) => ruling.choice !== ruling.default)
    .map((ruling) => [`rulings.${ruling.name}`, `${ruling.default} (default)`, ruling.choice]);
  return table(["House rule", "In the rulebook", "Here"], [...figures, ...switched]);
}

export function tested(results: Results): Section {
  const { background, notices, scenario, sweep = [] } = results;
  const changes = houseRules(background);
  const situation = background.situation.map((line) => `${capital(line).replace(/\.$/, "")}.`);
  const swept = sweep.map(
    ({ path, values }) => `The study sets ${path} to ${listed(values.map(valueText), 12, "or")}.`,
  );
  return {
    id: "tested",
    title: "What was tested",
    findings: [],
    context: [...text("What was tested:"), ...list([...fleetLines(results), situation.join(" ")])],
    brief: changes.rows.length > 0 ? [changes] : [],
    blocks: [
      ...fleetBlocks(results),

      ...text(...situation, ...(changes.rows.length > 0 ? [] : ["No house rules."])),
      ...text(...swept),
      ...(scenario.set.length > 0 ? text(`Set on the command line: ${listed(scenario.set)}.`) : []),
      ...(changes.rows.length > 0 ? [changes] : []),
      ...list(notices),
    ],
  };
}
