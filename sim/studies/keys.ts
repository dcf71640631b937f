import { z } from "zod";
import { LIMITS } from "../scenario/limits.ts";
import { expected, reader } from "../scenario/schema/form.ts";
import { type Figure, readFigure } from "../scenario/schema/numbers.ts";
import { byShape, choice, entries, flag, keys, text, whole } from "../scenario/values.ts";
import { budget, orderKeys } from "./order-keys.ts";
import { price } from "./price/keys.ts";
import { search } from "./search/keys.ts";

// The scenario keys that call for studies. `check` loads this file, so it imports nothing heavy.

/** A number that may be written as a percentage. `45%` gives 45 with `percent`, since only its path says what it means. */
export const figure: z.ZodType<Figure> = reader(
  { kind: "plain", words: "a number or a percentage", json: { type: ["number", "string"] } },
  (written, reading) => readFigure(written) ?? reading.fault(expected("a number or a percentage", written)),
);

const span = keys({ from: figure, to: figure, step: figure.optional() });

export type Span = z.output<typeof span>;

/** What a path may be given: a list of choices, or a span. */
const choicesOrSpan = byShape<unknown[] | Span>({ list: z.array(z.unknown()).min(1), map: span });

const order = keys({
  ...orderKeys,
  budget: budget.optional().describe("What each fleet may cost, in gp. Without it, each has one ship."),
});

export type Order = z.output<typeof order>;

const bounds = keys({ min: figure.optional(), max: figure.optional() });

export const studyKeys = {
  sweep: entries(choicesOrSpan)
    .optional()
    .describe("Paths, each with a list of values or `{ from, to, step }`. Every combination is played."),
  variants: entries(entries(z.unknown()))
    .optional()
    .describe("Named sets of changes, by path. Each is played against the base, on the same dice."),
  matrix: byShape<boolean | string[] | Order>({ plain: flag(), list: z.array(text()), map: order })
    .optional()
    .describe(
      "A round robin: `true` for every fleet, a list of fleets, or `{ ships, budget, loadout }` for ship types.",
    ),
  audit: choice(["rulings"]).optional().describe("Flips each ruling in turn, and ranks them by their effect."),
  solve: keys({
    vary: entries(choicesOrSpan).describe("The paths that may change, each with a list or `{ from, to }`."),
    until: entries(figure).describe("Metrics, each with the value that it should have."),
  })
    .optional()
    .describe("Finds the value, or the smallest change to several, that brings metrics to their targets."),
  sensitivity: keys({
    vary: byShape<"all" | Record<string, unknown[] | Span>>({
      plain: choice(["all"]),
      map: entries(choicesOrSpan),
    }).describe("Paths, each with a list or `{ from, to }`; or `all`, for every number that the scenario touches."),
  })
    .optional()
    .describe("Ranks values by how far they move the headline metric, alone and together."),
  price: price.optional().describe("Finds the ship prices at which equal budgets fight evenly."),
  search: search.optional().describe("Finds the strongest fleet that a budget can buy."),
  metric: text()
    .optional()
    .describe("The metric that studies headline. By default the first fleet's score, or its arrival rate."),
  expect: entries(bounds)
    .optional()
    .describe("The balance gate: metrics, each with a `min`, a `max` or both, to hold in every cell."),
  "most-trials": whole(1, LIMITS.trials)
    .optional()
    .describe("The most trials that `expect` or `precision` may spend on a cell."),
};

export type Studies = z.output<z.ZodObject<typeof studyKeys>>;
