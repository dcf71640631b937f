import type { CommandModule } from "yargs";
import { InputError } from "../scenario/input-error.ts";

export const diff: CommandModule<object, { old: string; new: string; json?: boolean }> = {
  command: "diff <old> <new>",
  describe: "Say what moved between two results, beyond noise",
  builder: (yargs) =>
    yargs
      .positional("old", { type: "string", demandOption: true, describe: "A results.json, or its folder" })
      .positional("new", { type: "string", demandOption: true, describe: "The one to compare with it" })
      .options({ json: { type: "boolean", describe: "Print the comparison as JSON" } })
      .example("$0 diff out/before out/after", "Compare two runs"),
  handler: async (argv) => {
    const [{ readResults }, { compare }, { comparisonText }] = await Promise.all([
      import("../results/read.ts"),
      import("../results/compare.ts"),
      import("../../reports/text/comparison.ts"),
    ]);
    const [before, after] = [await readResults(argv.old), await readResults(argv.new)];
    const comparison = compare(before, after);
    if (comparison.changes.length === 0) {
      throw new InputError(
        `${argv.old} and ${argv.new} have no metric in the same cell, so nothing can be compared. Cells match by their swept settings, variant and pair of fleets.`,
      );
    }
    console.log(argv.json ? JSON.stringify(comparison, null, 2) : comparisonText(comparison, before, after));
  },
};
