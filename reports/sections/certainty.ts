import type { Background, Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { capital, either, listed } from "../../sim/words/phrases.ts";
import { headline, metricLabel, trialNoun } from "../cells.ts";
import { INTERVAL } from "../charts/parts.ts";
import { code, fold, type PlainBlock, type Section, type Table, table, text } from "../section.ts";
import { auditCommand, rulingFlipCommand, rulingSweepCommand } from "../words/commands.ts";
import { bound, reading, withUnit } from "../words/numbers.ts";
import { valueText } from "../words/phrases.ts";

/** How far the luck of the dice could have moved the headline metric, in whichever cell is least certain. */
function margin(results: Results): string[] {
  if (results.prices) return [];
  const values = results.cells.flatMap((cell) => headline(results, cell) ?? []);
  if (values.length === 0) return [];
  const widest = values.reduce((most, { mean, low, high }) => Math.max(most, high - mean, mean - low), 0);
  const name = results.matrices ? "each pairing’s score" : metricLabel(values[0]);
  const everywhere = results.cells.length > 1 && !results.matrices ? " in every case" : "";
  return [`${capital(name)} is good to ±${bound(widest, values[0])}${everywhere} (${INTERVAL}).`];
}

function luck(results: Results): string[] {
  const [cell] = results.cells;
  const metric = results.cells.length === 1 && headline(results, cell);
  if (!metric) return margin(results);
  const { text, interval } = reading(metric, metric);
  const meaning = metric.family === "score" ? " (a win, plus half a draw)" : "";
  const trials = counted(cell.trials, trialNoun(results));
  return [
    `${capital(metricLabel(metric))}${meaning} is ${withUnit(text, metric.unit)}, with a ${INTERVAL} of ${interval} after ${trials}.`,
  ];
}

function rulingsTable(rulings: Background["rulings"]): Table {
  const rows = rulings.map(({ name, question, choice, choices }) => {
    const others = Object.keys(choices).filter((other) => other !== choice);
    return [name, question, `${choice}: ${choices[choice]}`, either(others)];
  });
  return table(["Ruling", "Question", "Played as", "Could be"], rows);
}

function howToTest(results: Results, rulings: Background["rulings"]): PlainBlock[] {
  if (rulings.length === 0) return [];
  const named = `The rulings are ${listed(rulings.map(({ name }) => name))}.`;
  if (results.scenario.source.price || results.scenario.source.search)
    return [
      ...text(named, "To test one, run again with another choice:"),
      code(rulingFlipCommand(results, rulings[0])),
    ];
  return results.matrices
    ? [...text(named, "To test one on the whole matrix, sweep it:"), code(rulingSweepCommand(results, rulings[0]))]
    : [...text(named, "To see which of them matter:"), code(auditCommand(results))];
}

export function certainty(results: Results): Section {
  const { rulings, figures } = results.background;
  const untested = results.audit ? [] : rulings;
  const house = figures.filter(({ origin }) => origin === "house").map(({ path, value }) => [path, valueText(value)]);
  const gaps = [
    ...(untested.length > 0 ? [counted(untested.length, "ruling")] : []),
    ...(house.length > 0 ? [counted(house.length, "house figure")] : []),
  ];
  const also = results.audit ? "also " : "";
  const depends =
    gaps.length > 0 ? [`The answer could ${also}depend on ${listed(gaps)}, where the rule text leaves gaps.`] : [];
  const [dice, test] = [luck(results), howToTest(results, untested)];
  return {
    id: "certainty",
    title: "How sure this is",
    findings: [],
    caveat: [...margin(results), ...depends].join(" "),
    brief: [...text(...dice), ...text(...depends), ...test],
    blocks: [
      ...(dice.length > 0 ? text(...dice, "That covers the luck of the dice, and more trials narrow it.") : []),
      ...text(...depends),
      ...test,
      ...(rulings.length > 0 ? [fold("The rulings", [rulingsTable(rulings)])] : []),
      ...(house.length > 0 ? [fold("The house figures", [table(["Path", "Value"], house)])] : []),
    ],
  };
}
