import type { CommandModule } from "yargs";
import type { Output } from "../results/publish.ts";
import { outputFlags, single } from "./run-flags.ts";

export const merge: CommandModule<object, Output & { folders: string[]; out: string }> = {
  command: "merge <folders..>",
  describe: "Join shards into the results of one run",
  builder: (yargs) =>
    yargs
      .positional("folders", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "Folders that run --shard wrote to",
      })
      .options({ out: { ...single("Folder for the joined results"), demandOption: true }, ...outputFlags })
      .example("$0 merge shards/* --out out/raid", "Join shards from a folder each"),
  handler: async ({ folders, out, ...output }) => {
    const { mergeShards } = await import("../run/merge.ts");
    process.exitCode = await mergeShards(folders, out, output);
  },
};
