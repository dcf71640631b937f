import { z } from "zod";

// The shape of results.json. It holds no clock time, duration, host or absolute path.

export const FORMAT = 1;

/** A mean with its 95% interval. Rates are fractions. */
export const estimate = z.object({ mean: z.number(), low: z.number(), high: z.number() });

const verdict = z.enum(["higher", "lower", "no detectable difference"]);

/** A variant less its base. `verdict` allows for the number of comparisons; `within` bounds what it could miss. */
const difference = estimate.extend({ verdict, within: z.number() });

/** Bin `i` counts the values from `start + i * width` up to, but not including, the next bin's start. */
const histogram = z.object({ start: z.number(), width: z.number(), counts: z.array(z.number()) });

/** A mean among some trials is null when there were none. */
const metric = z.object({
  mean: z.number().nullable(),
  low: z.number().nullable(),
  high: z.number().nullable(),
  median: z.number().optional(),
  p5: z.number().optional(),
  p95: z.number().optional(),
  histogram: histogram.optional(),
  difference: difference.optional(),
});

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

const settings = z.record(z.string(), z.unknown());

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

/** Each path of a sweep, with its values in order. A cell's `settings` has one value for each. */
const sweep = z.array(z.object({ path: z.string(), values: z.array(z.unknown()) }));

/** One round robin, for each combination of swept settings and variant. */
const matrix = z.object({
  settings,
  variant: z.string().nullable(),
  entries: z.array(
    z.object({
      name: z.string(),
      /** What it fields, in words: "4 × cog, 1 archer, 3 marines". */
      fields: z.string(),
      cost: z.number(),
      /** Elo points about a mean of 0. */
      rating: estimate,
      meanScore: estimate,
      /** Its share of the equilibrium mix. */
      mix: estimate,
      dominatedBy: z.array(z.string()),
    }),
  ),
  /** Row against column, in the order of `entries`; null on the diagonal. `tactic` is the row's, if it chose one. */
  scores: z.array(z.array(estimate.extend({ tactic: z.string().optional() }).nullable())),
  /** Each name beats the next beyond noise, and the last beats the first. */
  cycles: z.array(z.array(z.string())),
});

/** Each flipped ruling, the one that moves the headline metric most first. `cell` holds its metrics. */
const audit = z.array(z.object({ ruling: z.string(), from: z.string(), to: z.string(), cell: z.number(), difference }));

/** What a solver tried, with each target's metric there. A metric is null where it had no cases. */
const probe = z.object({ settings, trials: z.number(), metrics: z.record(z.string(), estimate.nullable()) });

const solution = z.object({
  settings,
  /** At those settings, on trials that the search never saw. */
  metrics: z.record(z.string(), metric),
  /** `met`: it can't be told from the targets. `between`: the target falls between two values. Else it is the nearest. */
  outcome: z.enum(["met", "between", "out of reach"]),
  /** Whether the fresh trials put every metric at its target, allowing for their luck and the search's. */
  confirmed: z.boolean(),
  targets: z.array(z.object({ metric: z.string(), value: z.number() })),
  /** `was` is the value as written. The ends are given for numbers, and not for other choices. */
  varied: z.array(z.object({ path: z.string(), was: z.unknown().optional(), ends: z.array(z.unknown()).optional() })),
  /** Along one number, each place where the target is reached: the values that can't be told from it or, if `between`, those on either side. */
  crossings: z.array(z.object({ from: z.unknown(), to: z.unknown(), between: z.boolean() })),
  /** The settings as part of a scenario. */
  patch: settings,
  asWritten: probe,
  probes: z.array(probe),
  /** Every trial played, and what a sweep of every value would have played. */
  trials: z.number(),
  sweepTrials: z.number(),
});

/** One path, changed alone. Each difference is in the headline metric, against the scenario as written. */
const swing = z.object({
  path: z.string(),
  was: z.unknown().optional(),
  changes: z.array(z.object({ value: z.unknown(), difference })),
});

/** A share of the variance, from 0 to 1. Unless `detected`, it can't be told from 0. */
const index = estimate.extend({ detected: z.boolean() });

const sensitivity = z.object({
  /** The widest swing first. */
  tornado: z.array(swing),
  /** The paths that the screening left behind, measured on fewer trials. */
  screened: z.array(swing),
  /** Sobol's indices, with the paths all varying at once. `ends` are those of a number. */
  indices: z.array(
    z.object({ path: z.string(), ends: z.array(z.unknown()).optional(), first: index, total: index, joint: index }),
  ),
  /** The standard deviation of the headline metric as they vary, less the luck of the dice. */
  spread: z.number(),
  /** Those played for the screening and the indices. */
  trials: z.number(),
});

/**
 * Why a figure is no fair price, but only the nearest to one. The type loses even when it is `free`, or when it has as
 * many ships as a side may (`crowded`); it wins until it is `unaffordable`; or its score is `level` whatever it costs.
 */
const priceLimit = z.enum(["free", "crowded", "unaffordable", "level"]);

const price = estimate.extend({ limit: priceLimit.optional() });

/** The rest of a price study. Its `matrices` are the round robins at list prices and then at fair ones. */
const pricing = z.object({
  anchor: z.string(),
  budget: z.object({ from: z.number(), to: z.number() }),
  /** How far the mean pairing's score is from a half, on fresh trials. */
  imbalance: z.object({ list: estimate, fair: estimate, change: estimate }),
  /** What one more of each costs and is worth aboard the anchor, in gp, from adding `added` of them. */
  extras: z.array(z.object({ name: z.string(), added: z.number(), cost: z.number(), worth: price })),
});

/** A fleet in a search, as it did on fresh trials. */
const contender = z.object({
  /** As a scenario would give it. Absent for the designer's own. */
  fleet: settings.optional(),
  fields: z.string(),
  cost: z.number(),
  /** Gold lost in the mean fight. */
  lost: z.number(),
  score: estimate,
  against: z.array(estimate),
  /** Its score less that of the designer's own fleet. */
  lead: difference.optional(),
});

const search = z.object({
  fleet: z.string(),
  budget: z.number(),
  against: z.array(z.string()),
  /** How many builds were tried, the trials spent, and those of playing every build as long as the best were. */
  builds: z.number(),
  trials: z.number(),
  fullSweep: z.number(),
  best: z.array(contender),
  own: contender.optional(),
  /** The best reply to the first of `best`, then to that reply, and so on. `backTo` counts that first build as 0. */
  counters: z
    .object({ chain: z.array(contender), ending: z.enum(["unbeaten", "cycle", "open"]), backTo: z.number().optional() })
    .optional(),
});

const outcome = z.enum(["pass", "fail", "undecided"]);

const gate = z.object({
  outcome,
  mostTrials: z.number(),
  checks: z.array(
    z.object({
      metric: z.string(),
      cell: z.number(),
      min: z.number().optional(),
      max: z.number().optional(),
      /** The interval is the one that the gate judged by, which is wider than 95%. Null with no cases. */
      estimate: estimate.nullable(),
      outcome,
    }),
  ),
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
export type Metric = z.infer<typeof metric>;
export type Estimate = z.infer<typeof estimate>;
export type Difference = z.infer<typeof difference>;
export type Histogram = z.infer<typeof histogram>;
export type MeasureInfo = z.infer<typeof measureInfo>;
export type Story = z.infer<typeof story>;
export type Survey = z.infer<typeof survey>;
export type Background = z.infer<typeof background>;
export type Origin = z.infer<typeof origin>;
export type Matrix = z.infer<typeof matrix>;
export type PriceLimit = z.infer<typeof priceLimit>;
export type Pricing = z.infer<typeof pricing>;
export type Contender = z.infer<typeof contender>;
export type Search = z.infer<typeof search>;
export type Gate = z.infer<typeof gate>;
export type Solution = z.infer<typeof solution>;
export type Sensitivity = z.infer<typeof sensitivity>;
export type Swing = z.infer<typeof swing>;
export type SobolIndex = z.infer<typeof index>;
