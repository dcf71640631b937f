import type { CommandModule } from "yargs";
import type { Flags } from "../scenario/flags.ts";
import { scenarioFiles, scenarioFlags } from "./run-flags.ts";

export const check: CommandModule<object, Flags & { files: string[] }> = {
  command: "check <files..>",
  describe: "Validate scenarios, and say how many cells and trials a run would be",
  builder: (yargs) =>
    yargs
      .positional("files", scenarioFiles)
      .options(scenarioFlags)
      .example("$0 check raid.yaml", "Check one scenario")
      .example("$0 check scenarios/", "Check a folder of them"),
  handler: async ({ files, ...flags }) => {
    const { checkFiles } = await import("../studies/check.ts");
    await checkFiles(files, flags);
  },
};
