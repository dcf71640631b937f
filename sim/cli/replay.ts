import type { CommandModule } from "yargs";
import type { ReplayFlags } from "../replay/replay.ts";
import { scenarioFlags, single } from "./run-flags.ts";

export const replay: CommandModule<object, ReplayFlags & { file: string }> = {
  command: "replay <file>",
  describe: "Tell one trial, round by round or day by day",
  builder: (yargs) =>
    yargs
      .positional("file", { type: "string", demandOption: true, describe: "A scenario, or a run's results.json" })
      .options({
        trial: { ...single("The trial's number, from 0"), demandOption: true },
        cell: single("The cell's number in results.json, from 0 [default: 0]"),
        ...scenarioFlags,
      })
      .example("$0 replay raid.yaml --trial 12", "Tell the thirteenth fight of the run")
      .example("$0 replay sweep.yaml --trial 0 --cell 3 --seed 7", "Tell one from a study's fourth cell"),
  handler: async ({ file, ...flags }) => {
    const { replayText } = await import("../replay/replay.ts");
    console.log(await replayText(file, flags));
  },
};
