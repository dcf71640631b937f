import type { Background, Results } from "../../sim/results/format.ts";
import { fleetColour } from "../cells.ts";
import { type Block, type Card, list, type Section, type Table, table, text } from "../section.ts";
import { capital, listed, valueText } from "../words/phrases.ts";

function shipText({ name, type, count, details }: Background["fleets"][number]["ships"][number]): string {
  const ship = `${count === "1" ? "" : `${count} × `}${name}${name === type ? "" : ` (${type})`}`;
  return details.length > 0 ? `${ship}: ${details.join(", ")}` : ship;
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
  const { background, notices, scenario, sweep = [], kind } = results;
  const cards = background.fleets.map(
    ({ name, tactic, ships }): Card => ({
      title: name,
      tag: kind === "engagement" ? `tactic: ${tactic}` : undefined,
      colour: fleetColour(results, name),
      blocks: list(ships.map(shipText)),
    }),
  );
  const changes = houseRules(background);
  const fleets: Block[] = cards.length > 0 ? [{ kind: "cards", cards }] : [];
  const situation = background.situation.map((line) => `${capital(line).replace(/\.$/, "")}.`);
  const swept = sweep.map(
    ({ path, values }) => `The study sets ${path} to ${listed(values.map(valueText), 12, "or")}.`,
  );
  return {
    id: "tested",
    title: "What was tested",
    findings: [],
    brief: changes.rows.length > 0 ? [changes] : [],
    blocks: [
      ...fleets,
      ...text(...situation, ...(changes.rows.length > 0 ? [] : ["No house rules."])),
      ...text(...swept),
      ...(scenario.set.length > 0 ? text(`Set on the command line: ${listed(scenario.set)}.`) : []),
      ...(changes.rows.length > 0 ? [changes] : []),
      ...list(notices),
    ],
  };
}
