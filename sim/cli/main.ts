#!/usr/bin/env node
import yargs, { type CommandModule } from "yargs";
import { hideBin } from "yargs/helpers";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../scenario/input-error.ts";
import { check } from "./check.ts";
import { diff } from "./diff.ts";
import { init } from "./init.ts";
import { merge } from "./merge.ts";
import { odds } from "./odds.ts";
import { report } from "./report.ts";
import { rules } from "./rules.ts";
import { run } from "./run.ts";

const BAD_INPUT = 2;

// A command's file holds only its flags and help. Its handler imports the rest, so that `--help` starts fast.
const commands = [
  // One command a line, in the order that help lists them.
  run,
  check,
  init,
  rules,
  odds,
  report,
  diff,
  merge,
] as CommandModule[];

try {
  await yargs(hideBin(process.argv))
    .scriptName("seatrial")
    .usage("Monte Carlo balance analysis for tabletop naval rules.\n\nUsage: $0 <command> [options]")
    .command(commands)
    .demandCommand(1, "Name a command.")
    .recommendCommands()
    .strict()
    .parserConfiguration({ "parse-numbers": false, "parse-positional-numbers": false, "dot-notation": false })
    .locale("en")
    .version(manifest.version)
    .alias("help", "h")
    .wrap(Math.min(120, process.stdout.columns ?? 120))
    .fail((message, error) => {
      throw message ? new InputError(`${message}\nSee seatrial --help, or seatrial <command> --help.`) : error;
    })
    .parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = BAD_INPUT;
}
