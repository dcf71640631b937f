#!/usr/bin/env node
import { debuglog } from "node:util";
import yargs, { type CommandModule } from "yargs";
import { hideBin } from "yargs/helpers";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../scenario/input-error.ts";
import { check } from "./check.ts";
import { diff } from "./diff.ts";
import { init } from "./init.ts";
import { merge } from "./merge.ts";
import { odds } from "./odds.ts";
import { replay } from "./replay.ts";
import { report } from "./report.ts";
import { rules } from "./rules.ts";
import { run } from "./run.ts";

const BAD_INPUT = 2;
/** Not 1, which a script would take for a failed balance gate. */
const CRASH = 70;

// A command's file holds only its flags and help. Its handler imports the rest, so that `--help` starts fast.
const commands = [
  // One command a line, in the order that help lists them.
  run,
  replay,
  check,
  init,
  rules,
  odds,
  report,
  diff,
  merge,
] as CommandModule[];

/** Yargs gathers a repeated flag into a list, which only a flag such as `--set` expects. */
function givenOnce(flags: Record<string, unknown>, options: object): true | string {
  const lists = ["_", ...(options as { array: string[] }).array];
  const repeated = Object.keys(flags).find((name) => Array.isArray(flags[name]) && !lists.includes(name));
  return repeated === undefined || `--${repeated} is given more than once; keep one.`;
}

function whereToLook([first = ""]: readonly string[]): string {
  if (/\.ya?ml$/i.test(first)) return `To play it: seatrial run ${first}`;
  const isCommand = commands.some(({ command }) => String(command).split(" ")[0] === first);
  return isCommand ? `See seatrial ${first} --help.` : "See seatrial --help.";
}

try {
  await yargs(hideBin(process.argv))
    .scriptName("seatrial")
    .usage("Monte Carlo balance analysis for tabletop naval rules.\n\nUsage: $0 <command> [options]")
    .command(commands)
    .example("$0 init", "Write a starter scenario, duel.yaml")
    .example("$0 run duel.yaml --open", "Play it, and open the report")
    .example("$0 run duel.yaml --set rules.ships.cog.hull=70", "Try a house rule")
    .example("$0 replay duel.yaml --trial 7", "Read one fight, round by round")
    .epilogue("seatrial <command> --help gives a command's options and examples.")
    .demandCommand(1, "Name a command, such as: seatrial init")
    .strict()
    .strictCommands()
    .check(givenOnce)
    .parserConfiguration({ "parse-numbers": false, "parse-positional-numbers": false, "dot-notation": false })
    .locale("en")
    .version(manifest.version)
    .alias("help", "h")
    .wrap(Math.min(120, process.stdout.columns ?? 120))
    .fail((message, error) => {
      if (!message || error instanceof InputError) throw error;
      throw new InputError(`${message}\n${whereToLook(hideBin(process.argv))}`);
    })
    .parseAsync();
} catch (error) {
  if (error instanceof InputError) {
    console.error(error.message);
    process.exitCode = BAD_INPUT;
  } else {
    debuglog("seatrial")("%o", error);
    console.error(`seatrial failed, through no fault in your files: ${error instanceof Error ? error.message : error}`);
    console.error("Set NODE_DEBUG=seatrial to see where.");
    process.exitCode = CRASH;
  }
}
