import { InputError } from "../scenario/input-error.ts";

interface Single {
  type: "string";
  requiresArg: true;
  describe: string;
  coerce(value: string | string[]): string;
}

/** A flag with one value, kept as typed. */
export function single(name: string, describe: string): Single {
  function coerce(value: string | string[]): string {
    if (Array.isArray(value)) throw new InputError(`--${name} is given more than once; keep one.`);
    if (value === "") throw new InputError(`--${name} needs a value.`);
    return value;
  }
  return { type: "string", requiresArg: true, describe, coerce };
}

/** The flags that change a scenario. */
export const scenarioFlags = {
  trials: single("trials", "Trials for each cell [default: 100,000]"),
  precision: single("precision", "Stop each cell when every rate is known to within this, such as 0.25%"),
  seed: single("seed", "The same seed gives the same results [default: 1]"),
  set: { type: "string", array: true, nargs: 1, describe: "Override a value, as path=value; may be repeated" },
} as const;

/** The flags that say how results are shown. */
export const outputFlags = {
  open: { type: "boolean", describe: "Open the report in a browser" },
  json: { type: "boolean", describe: "Print the results as JSON, in place of the findings" },
  quiet: { type: "boolean", describe: "Print no progress and no findings" },
} as const;
