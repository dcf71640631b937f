import { z } from "zod";
import { metric, settings } from "./shapes/basics.ts";
import { audit, matrix, sweep } from "./shapes/batch.ts";
import { gate } from "./shapes/gate.ts";
import { price, pricing } from "./shapes/price.ts";
import { search } from "./shapes/search.ts";
import { sensitivity } from "./shapes/sensitivity.ts";
import { solution } from "./shapes/solve.ts";

export type { Difference, Estimate, Histogram, Metric } from "./shapes/basics.ts";
export type { Matrix } from "./shapes/batch.ts";
export type { Gate } from "./shapes/gate.ts";
export type { PriceLimit, Pricing } from "./shapes/price.ts";
export type { Contender, Search } from "./shapes/search.ts";
export type { Sensitivity, SobolIndex, Swing } from "./shapes/sensitivity.ts";
export type { Solution } from "./shapes/solve.ts";

// The shape of results.json. It holds no clock time, duration, host or absolute path. What each study adds is in shapes/.

export const FORMAT = 1;

/** What a metric means, so that nothing has to take its name apart. */
const measureInfo = z.object({
  /** A rate lies between 0 and 1. */
  kind: z.enum(["rate", "amount"]),
  /** The metric's family, which is its name without fleet or part: `win`, `rounds`, `win-by`, `deaths`, `met`. */
  family: z.string(),
  fleet: z.string().optional(),
  /** The cause, ending, encounter or weather, where the metric is one part of its family. */
  part: z.string().optional(),
  /** In words, without the fleet: "hull points lost to fire". */
  label: z.string(),
  /** For amounts: `rounds`, `minutes`, `days`, `people`, `points`, `gp`, `meetings`. */
  unit: z.string().optional(),
  /** On a `met` metric: whether the encounter is hostile, and whether the scenario played it. */
  hostile: z.boolean().optional(),
  played: z.boolean().optional(),
});

const story = z.object({
  trial: z.number(),
  headline: z.string(),
  chapters: z.array(z.object({ heading: z.string(), lines: z.array(z.string()) })),
});

/** What a listener heard in a cell's first trials. */
const survey = z.object({
  trials: z.number(),
  /** Every table that the cell could roll on. `chance` is the row's share of unmodified rolls. */
  coverage: z.array(
    z.object({
      table: z.string(),
      rows: z.array(z.object({ rolls: z.string(), says: z.string(), count: z.number(), chance: z.number() })),
    }),
  ),
  /** How trials stand after each round or day. A trial that has ended keeps its last state, but for `range`. */
  course: z.object({
    clock: z.enum(["round", "day"]),
    series: z.array(
      z.object({
        /** `range` is in yards and `miles` are made good; the rest are shares of what there was at the start. */
        name: z.enum(["going", "range", "hull", "people", "afloat", "arrived", "miles"]),
        fleet: z.string().optional(),
        /** From the start, which is step 0, in steps of `step`. */
        means: z.array(z.number()),
      }),
    ),
    step: z.number(),
  }),
  stories: z.array(story.extend({ kind: z.enum(["typical", "upset", "extreme"]) })),
});

export const cell = z.object({
  settings,
  variant: z.string().nullable(),
  /** The pair that met, in a matrix. */
  fleets: z.array(z.string()).optional(),
  trials: z.number(),
  metrics: z.record(z.string(), metric),
  /** Only a study's few leading cells are surveyed. */
  survey: survey.optional(),
});

const origin = z.enum(["printed", "recovered", "house"]);

/** What was tested, and what the answer could depend on. */
const background = z.object({
  rulebook: z.object({ name: z.string(), title: z.string(), sources: z.array(z.string()) }),
  /** Each fleet as the scenario gives it. `details` are in words: "30 marines", "crew: veteran". */
  fleets: z.array(
    z.object({
      name: z.string(),
      tactic: z.string(),
      ships: z.array(z.object({ name: z.string(), type: z.string(), count: z.string(), details: z.array(z.string()) })),
    }),
  ),
  /** The conditions and the engagement or route, in words. */
  situation: z.array(z.string()),
  /** Each figure that the scenario changes. `was` is absent for something new. */
  houseRules: z.array(
    z.object({ path: z.string(), was: z.unknown().optional(), now: z.unknown(), origin: origin.optional() }),
  ),
  /** The rulings that can touch the scenario. */
  rulings: z.array(
    z.object({
      name: z.string(),
      question: z.string(),
      choice: z.string(),
      default: z.string(),
      choices: z.record(z.string(), z.string()),
    }),
  ),
  /** The figures and tables that the scenario can read. */
  figures: z.array(z.object({ path: z.string(), value: z.unknown(), origin })),
});

export const results = z.object({
  format: z.literal(FORMAT),
  /** The release that wrote it. */
  version: z.string(),
  /** Set when the run was stopped early. */
  partial: z.boolean().optional(),
  title: z.string(),
  kind: z.enum(["engagement", "voyage"]),
  seed: z.number(),
  precision: z.number().optional(),
  /** The file's name with no folder, each `--set` as typed, and the whole scenario as one document. */
  scenario: z.object({ file: z.string(), set: z.array(z.string()), source: settings }),
  notices: z.array(z.string()),
  background,
  /** The metric that studies headline. */
  metric: z.string(),
  measures: z.record(z.string(), measureInfo),
  cells: z.array(cell),
  sweep: sweep.optional(),
  /** What each variant changes. The base is the cell whose `variant` is null. */
  variants: z.array(z.object({ name: z.string(), settings })).optional(),
  matrices: z.array(matrix).optional(),
  audit: audit.optional(),
  solution: solution.optional(),
  sensitivity: sensitivity.optional(),
  /** Each type's fair price in gp, bare of crew and troops, beside its `list` price. */
  prices: z.record(z.string(), price.extend({ list: z.number() })).optional(),
  pricing: pricing.optional(),
  search: search.optional(),
  gate: gate.optional(),
});

export type Results = z.infer<typeof results>;
export type Cell = z.infer<typeof cell>;
export type MeasureInfo = z.infer<typeof measureInfo>;
export type Story = z.infer<typeof story>;
export type Survey = z.infer<typeof survey>;
export type Background = z.infer<typeof background>;
export type Origin = z.infer<typeof origin>;
