import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { countTrials } from "../../sim/run/counter.ts";
import { Runner } from "../../sim/run/runner.ts";
import { reading } from "../../sim/run/tally.ts";
import { thisThread } from "../../sim/run/this-thread.ts";
import { conduct } from "../../sim/studies/conduct.ts";
import { loadStudy } from "../../sim/studies/load.ts";
import { prepare } from "../../sim/studies/prepare.ts";
import { folderOf } from "../scenario/files.ts";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export const RAID = {
  rulebook: "seafaring",
  trials: 300,
  fleets: {
    raiders: { ships: { longship: { archers: 5, marines: 10 } } },
    traders: { tactic: "flee", ships: { cog: { archers: 5, bow: "long-bow", arrows: "fire", crew: "veteran" } } },
  },
  engagement: { range: 3000 },
};

/** Enough capacity for a request to be split between tasks. */
export const here = { ...thisThread, capacity: 2 };

/** A folder of these files, for the length of the test. A file may be text, or the data that its YAML would hold. */
export function workspace(files) {
  const folder = folderOf();

  function write(name, content) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : stringify(content));
  }

  /** Starts the built command. `printed` grows as it prints, and `done` gives that with its `status`. */
  function start(...args) {
    const child = spawn(process.execPath, [CLI, ...args], { cwd: folder });
    onTestFinished(() => void child.kill("SIGKILL"));
    const printed = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (printed[stream] += text));
    return { child, printed, done: once(child, "close").then(([status]) => ({ ...printed, status })) };
  }

  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    folder,
    write,
    start,
    seatrial: (...args) => start(...args).done,
    read: (name) => readFileSync(join(folder, name), "utf8"),
  };
}

export function loaded(scenario) {
  return loadStudy(join(workspace({ "study.yaml": scenario }).folder, "study.yaml"));
}

/** A scenario's results, as their file would give them. */
export async function resultsOf(scenario, runner = new Runner(here)) {
  return JSON.parse(JSON.stringify(await conduct(await prepare(loaded(scenario)), runner, [])));
}

/** The message with which a scenario is refused. */
export async function refusal(scenario) {
  try {
    await prepare(loaded(scenario));
  } catch (error) {
    if (error.problems) return error.message;
    throw error;
  }
  throw new Error("the scenario was accepted");
}

/** A plan with one metric, `m`, whose slots in each trial are `outcomeOf(trial)`. */
export function planOf(measure, outcomeOf) {
  const outcome = new Float64Array(2);
  return {
    measures: [{ name: "m", kind: "amount", family: "m", label: "m", slot: 0, scale: 1, ...measure }],
    outcome,
    play: (trial) => outcome.set([outcomeOf(trial)].flat()),
  };
}

/** Each plan's `m` over its first trials. Those after the first are paired with it. */
export function readingsOf(plans, trials) {
  return countTrials(plans, { batched: ["m"] }, 0, trials, Infinity).map((counted) => reading(counted, "m"));
}
