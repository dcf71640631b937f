import type { Background, Results } from "../../sim/results/format.ts";
import { capital, either, listed } from "../../sim/words/phrases.ts";
import { fleetColour } from "../cells.ts";
import { type Block, type Card, list, type Section, type Table, table, text } from "../section.ts";
import { exact } from "../words/numbers.ts";
import { valueText } from "../words/phrases.ts";

type Fleet = Background["fleets"][number];

const MOST_CARDS = 6;

function shipText({ name, type, count, details }: Fleet["ships"][number]): string {
  const ship = `${count === "1" ? "" : `${count} × `}${name}${name === type ? "" : ` (${type})`}`;
  return details.length > 0 ? `${ship} · ${details.join(", ")}` : ship;
}

/** A fleet's tactic, unless it never fights. */
function tacticOf({ kind, background, matrices }: Results, { tactic }: Fleet): string | undefined {
  if (kind === "voyage" && background.fleets.length === 1) return undefined;
  const chosen = matrices?.[0]?.scores.flat().some((score) => score?.tactic);
  return chosen ? "its best against each opponent" : tactic;
}

function fleetLines(results: Results): string[] {
  return results.background.fleets.map((fleet) => {
    const tactic = tacticOf(results, fleet);
    return `${fleet.name}: ${fleet.ships.map(shipText).join("; ")}${tactic ? `. Tactic: ${tactic}.` : ""}`;
  });
}

function fleetBlocks(results: Results): Block[] {
  const { fleets } = results.background;
  const tactic = (fleet: Fleet): string => tacticOf(results, fleet) ?? "";
  if (fleets.length > MOST_CARDS) {
    const rows = fleets.map((fleet) => [fleet.name, fleet.ships.map(shipText).join("; "), tactic(fleet)]);
    return [table(["Fleet", "Ships", "Tactic"], rows)];
  }
  const cards = fleets.map(
    (fleet): Card => ({
      title: fleet.name,
      tag: tactic(fleet) && `tactic: ${tactic(fleet)}`,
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

function sweptText({ path, values }: NonNullable<Results["sweep"]>[number]): string {
  const numbers = values.filter((value) => typeof value === "number");
  return numbers.length === values.length && values.length > 3
    ? `The sweep gives ${path} ${values.length} values from ${exact(Math.min(...numbers))} to ${exact(Math.max(...numbers))}.`
    : `The sweep sets ${path} to ${either(values.map(valueText), 12)}.`;
}

export function tested(results: Results): Section {
  const { background, notices, scenario, sweep = [] } = results;
  const changes = houseRules(background);
  const situation = background.situation.map((line) => `${capital(line).replace(/\.$/, "")}.`);
  return {
    id: "tested",
    title: "What was tested",
    findings: [],
    context: [...text("What was tested:"), ...list([...fleetLines(results), situation.join(" ")])],
    brief: [...(changes.rows.length > 0 ? [changes] : []), ...list(notices)],
    blocks: [
      ...fleetBlocks(results),

      ...text(...situation, ...(changes.rows.length > 0 ? [] : ["No house rules."])),
      ...list(sweep.map(sweptText)),
      ...(scenario.set.length > 0 ? text(`Set on the command line: ${listed(scenario.set)}.`) : []),
      ...(changes.rows.length > 0 ? [changes] : []),
      ...list(notices),
    ],
  };
}
