import type { Results } from "../../sim/results/format.ts";
import { measured, measureOf, metricLabel, trialNoun } from "../cells.ts";
import { INTERVAL } from "../charts/parts.ts";
import { code, fold, type PlainBlock, type Section, table, text } from "../section.ts";
import { auditCommand, rulingSweepCommand } from "../words/commands.ts";
import { bound, counted, RATE, reading } from "../words/numbers.ts";
import { capital, listed, valueText } from "../words/phrases.ts";

/** How far the luck of the dice could have moved the headline metric. */
function luck(results: Results): string[] {
  const { cells, metric, matrices } = results;
  if (matrices) {
    const scores = matrices.flatMap(({ scores }) => scores.flat());
    const widest = scores.reduce((most, score) => Math.max(most, score ? (score.high - score.low) / 2 : 0), 0);
    return [`Each pairing’s score is good to ±${bound(widest, RATE)} or better (${INTERVAL}).`];
  }
  const measure = measureOf(results, metric);
  const values = cells.flatMap((cell) => measured(results, cell, metric) ?? []);
  if (values.length === 0) return [];
  if (cells.length > 1) {
    const widest = values.reduce((most, { low, high }) => Math.max(most, (high - low) / 2), 0);
    return [`In each case, ${metricLabel(measure)} is good to ±${bound(widest, measure)} or better (${INTERVAL}).`];
  }
  const { text, interval } = reading(values[0], measure);
  const meaning = measure.family === "score" ? " (a win, plus half a draw)" : "";
  const trials = counted(cells[0].trials, trialNoun(results));
  return [`${capital(metricLabel(measure))}${meaning} is ${text}, with a ${INTERVAL} of ${interval} after ${trials}.`];
}

export function certainty(results: Results): Section {
  const { rulings, figures } = results.background;
  const house = figures.filter(({ origin }) => origin === "house");
  const gaps = [
    ...(rulings.length > 0 && !results.audit ? [counted(rulings.length, "ruling")] : []),
    ...(house.length > 0 ? [counted(house.length, "house figure")] : []),
  ];
  const depends =
    gaps.length > 0
      ? [`The answer could ${results.audit ? "also " : ""}depend on ${listed(gaps)}, where the rule text leaves gaps.`]
      : [];
  const names = listed(rulings.map(({ name }) => name));
  const how = results.matrices ? "To test one on the whole matrix, sweep it" : "To see which of them matter";
  const audit: PlainBlock[] =
    rulings.length > 0 && !results.audit
      ? [
          ...text(`The rulings are ${names}. ${how}:`),
          code(results.matrices ? rulingSweepCommand(results, rulings[0]) : auditCommand(results)),
        ]
      : [];
  const rulingRows = rulings.map(({ name, question, choice, choices }) => [
    name,
    question,
    `${choice}: ${choices[choice]}`,
    listed(
      Object.keys(choices).filter((other) => other !== choice),
      undefined,
      "or",
    ),
  ]);
  const houseRows = house.map(({ path, value }) => [path, valueText(value)]);
  return {
    id: "certainty",
    title: "How sure this is",
    findings: [],
    brief: [...text(...luck(results)), ...text(...depends), ...audit],
    blocks: [
      ...text(...luck(results), "That covers the luck of the dice, and more trials narrow it."),
      ...text(...depends),
      ...audit,
      ...(rulingRows.length > 0
        ? [fold("The rulings", [table(["Ruling", "Question", "Played as", "Could be"], rulingRows)])]
        : []),
      ...(houseRows.length > 0 ? [fold("The house figures", [table(["Path", "Value"], houseRows)])] : []),
    ],
  };
}
