import { z } from "zod";
import { expected, reader } from "./schema/form.ts";
import { readFigure } from "./schema/numbers.ts";
import type { Comparison, TacticLine } from "./setup.ts";
import { byShape, choice, entries, flag, keys } from "./values.ts";

export const ORDERS = ["board", "ram", "shoot", "flee", "hold"] as const;

const SIGNS: Readonly<Record<string, string>> = { "≤": "<=", "≥": ">=", "≠": "!=", "==": "=", "<>": "!=" };
const COMPARISON = /^\s*(<=|>=|!=|==|<>|[<>=≤≥≠])?(.*)$/s;

function comparison(example: string, takesPercent: boolean): z.ZodType<Comparison> {
  const words = `a comparison, such as "${example}"`;
  return reader({ kind: "plain", words, json: { type: ["string", "number"] } }, (written, reading) => {
    const [, sign = "=", rest] = (typeof written === "object" ? null : COMPARISON.exec(String(written))) ?? [];
    const { value = -1, percent = false } = readFigure(rest) ?? {};
    if (value < 0 || (percent && (!takesPercent || value > 100))) return reading.fault(expected(words, written));
    if (takesPercent && !percent && value > 0 && value < 1)
      return reading.fault(`${value} has two readings; write a percentage with %, or whole points`);
    return { is: (SIGNS[sign] ?? sign) as Comparison["is"], value, percent };
  });
}

const state = flag().transform((holds): Comparison => ({ is: "=", value: Number(holds), percent: false }));
const gauge = comparison("< 60%", true);

const gauges = {
  hull: gauge.describe("Hull left, in points or as a percentage."),
  crippling: gauge.describe("Crippling points left, in points or as a percentage."),
  people: gauge.describe("People left, as a number or a percentage."),
  fires: comparison(">= 1", false).describe("How many fires are burning."),
  tired: state.describe("Whether the rowers are tired."),
};

const when = keys({
  range: comparison("<= 250", false).describe("Yards to the nearest enemy."),
  round: comparison("> 3", false).describe("The round's number, from 1."),
  minutes: comparison(">= 60", false).describe("Minutes since the fight began."),
  grappled: state.describe("Whether the ship is grappled."),
  ...gauges,
  ...Object.fromEntries(
    Object.entries(gauges).map(([key, test]) => [`enemy-${key}`, test.describe(`The nearest enemy's \`${key}\`.`)]),
  ),
}).partial();

const line = keys({
  when: when.optional().describe("Tests that must all hold. A line with none always holds."),
  do: choice(ORDERS).describe("The order."),
}) as z.ZodType<TacticLine>;

const tactic = byShape<TacticLine[]>({ list: z.array(line).min(1), map: line.transform((only) => [only]) });

export const tactics = entries(tactic);
