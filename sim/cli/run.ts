import type { CommandModule } from "yargs";
import type { RunOptions } from "../run/run-files.ts";
import { outputFlags, scenarioFiles, scenarioFlags, single } from "./run-flags.ts";

export const run: CommandModule<object, RunOptions & { files: string[]; watch?: boolean }> = {
  command: "run <files..>",
  describe: "Play scenarios, print the findings and write a report",
  builder: (yargs) =>
    yargs
      .positional("files", scenarioFiles)
      .options({
        out: single("Folder for the files [default: out/<file stem>]"),
        ...scenarioFlags,
        workers: single("Threads to play on [default: the cores available]"),
        shard: single("Play only part i of n, such as 2/8, for seatrial merge"),
        watch: { type: "boolean", describe: "Run again whenever a scenario's files change" },
        ...outputFlags,
      })
      .example("$0 run raid.yaml --open", "Play a scenario and open its report")
      .example("$0 run raid.yaml --set rules.ships.cog.hull=70", "Try a house rule without editing the file")
      .example("$0 run raid.yaml --precision 0.25%", "Play until every rate is known that closely")
      .example("$0 run scenarios/", "Play a folder of scenarios, with an index page"),
  handler: async ({ files, watch, ...options }) => {
    const go = watch ? (await import("../run/watch.ts")).watchFiles : (await import("../run/run-files.ts")).runFiles;
    process.exitCode = await go(files, options);
  },
};
