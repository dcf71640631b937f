import { rmSync } from "node:fs";
import yargs from "yargs";
import { hideBin } from "yargs/helpers";
import type { Bench } from "./bench.ts";
import { Checksums } from "./checksums.ts";
import { SCRATCH } from "./command.ts";
import { memory, scaling } from "./scaling.ts";
import { duels, fleets, others, randomDuels, voyages } from "./throughput.ts";
import { commands, studies, sweep } from "./waits.ts";

const benches: Record<string, Bench> = {
  duels,
  voyages,
  others,
  random: randomDuels,
  fleets,
  commands,
  sweep,
  studies,
  scaling,
  memory,
};

const { only, record, ...options } = yargs(hideBin(process.argv))
  .scriptName("npm run bench --")
  .options({
    only: { type: "string", array: true, choices: Object.keys(benches), default: Object.keys(benches) },
    baseline: { type: "string", describe: "A command to compare with, with {scenario} and {trials} in it" },
    seconds: { type: "number", default: 5, describe: "The least that a timed run lasts" },
    tries: { type: "number", default: 3, describe: "How many times each ratio is measured" },
    seed: { type: "number", default: 1, describe: "Draws other random duels" },
    record: {
      type: "boolean",
      default: false,
      describe: "Record the checksums, after a change to the rules or the dice",
    },
  })
  .strict()
  .parseSync();

process.on("exit", () => rmSync(SCRATCH, { recursive: true }));
const checksums = new Checksums(record);
for (const name of only) {
  for await (const [label, ...figures] of benches[name]({ ...options, checksums })) {
    console.log(label.padEnd(26) + figures.map((text) => text.padStart(14)).join(" "));
  }
  console.log();
}
