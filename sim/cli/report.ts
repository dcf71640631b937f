import type { CommandModule } from "yargs";
import { outputFlags, single } from "./run-flags.ts";

export const report: CommandModule<object, { results: string; out?: string; open?: boolean; quiet?: boolean }> = {
  command: "report <results>",
  describe: "Rebuild the report from results.json alone",
  builder: (yargs) =>
    yargs
      .positional("results", { type: "string", demandOption: true, describe: "A results.json, or its folder" })
      .options({
        out: single("Folder for the report [default: beside the results]"),
        open: outputFlags.open,
        quiet: { type: "boolean", describe: "Print no findings" },
      })
      .example("$0 report out/raid", "Rebuild report.html, results.csv and summary.md")
      .example("$0 report raid.json --out raid --open", "Read results that someone sent"),
  handler: async ({ results: path, out, open, quiet }) => {
    const [{ dirname }, { readResults, resultsFile }, { openPage, printFindings, writeReport }] = await Promise.all([
      import("node:path"),
      import("../results/read.ts"),
      import("../results/publish.ts"),
    ]);
    const results = await readResults(path);
    const report = await writeReport(out ?? dirname(await resultsFile(path)), results);
    await printFindings({ results, report }, { quiet });
    if (open) await openPage(report);
  },
};
