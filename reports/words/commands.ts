import { parse } from "node:path";
import { join } from "shlex";
import type { Background, Results } from "../../sim/results/format.ts";

/** A command on the same scenario and settings, to be typed in the scenario's folder. */
function command({ scenario }: Results, name: string, flags: string[], set: string[] = []): string {
  const file = scenario.file.startsWith("-") ? `./${scenario.file}` : scenario.file;
  const settings = [...scenario.set, ...set].flatMap((setting) => ["--set", setting]);
  return join(["seatrial", name, file, ...flags, ...settings]);
}

/** A run that tests the rulings has a folder of its own, so that it leaves these results in place. */
function rulingsCommand(results: Results, set: string[]): string {
  return command(results, "run", ["--out", `out/${parse(results.scenario.file).name}-rulings`], set);
}

export function replayCommand(results: Results, cell: number, trial: number): string {
  const inCell = results.cells.length > 1 ? ["--cell", String(cell)] : [];
  return command(results, "replay", ["--trial", String(trial), ...inCell, "--seed", String(results.seed)]);
}

const STUDIES = ["sweep", "variants", "sensitivity", "solve", "price", "search", "expect"];

function studiesOff({ scenario }: Results): string[] {
  return STUDIES.filter((study) => scenario.source[study]).map((study) => `${study}=null`);
}

/** An audit stands alone, so the scenario's own studies are switched off. */
export function auditCommand(results: Results): string {
  return rulingsCommand(results, [...studiesOff(results), "audit=rulings"]);
}

/** A matrix can't be audited, but it can be played under each choice of a ruling. */
export function rulingSweepCommand(results: Results, { name, choices }: Background["rulings"][number]): string {
  const sweep = `sweep={rulings.${name}: [${Object.keys(choices).join(", ")}]}`;
  return rulingsCommand(results, [...studiesOff(results), sweep]);
}

/** A study that makes its own fleets can only be run again, under a ruling's next choice. */
export function rulingFlipCommand(results: Results, { name, choice, choices }: Background["rulings"][number]): string {
  return rulingsCommand(results, [`rulings.${name}=${Object.keys(choices).find((other) => other !== choice)}`]);
}
