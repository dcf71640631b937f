/** A flag with one value, kept as typed. */
export function single(describe: string): { type: "string"; requiresArg: true; describe: string } {
  return { type: "string", requiresArg: true, describe };
}

export const scenarioFiles = {
  type: "string",
  array: true,
  demandOption: true,
  describe: "Scenario files, or folders of them",
} as const;

/** The flags that change a scenario. */
export const scenarioFlags = {
  trials: single("Trials for each cell [default: 100,000]"),
  precision: single("Stop each cell when every rate is known to within this, such as 0.25%"),
  seed: single("The same seed gives the same results [default: 1]"),
  set: { type: "string", array: true, nargs: 1, describe: "Override a value, as path=value; may be repeated" },
} as const;

/** The flags that say how results are shown. */
export const outputFlags = {
  open: { type: "boolean", describe: "Open the report in a browser" },
  json: { type: "boolean", describe: "Print the results as JSON, in place of the findings" },
  quiet: { type: "boolean", describe: "Print no progress and no findings" },
} as const;
