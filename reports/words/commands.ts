import { join } from "shlex";
import type { Results } from "../../sim/results/format.ts";

/** A command on the same scenario, seed and settings, to be typed in the scenario's folder. */
function command({ scenario, seed }: Results, name: string, flags: string[], set: string[] = []): string {
  const file = scenario.file.startsWith("-") ? `./${scenario.file}` : scenario.file;
  const settings = [...scenario.set, ...set].flatMap((setting) => ["--set", setting]);
  return join(["seatrial", name, file, ...flags, "--seed", String(seed), ...settings]);
}

export function replayCommand(results: Results, cell: number, trial: number): string {
  const inCell = results.cells.length > 1 ? ["--cell", String(cell)] : [];
  return command(results, "replay", ["--trial", String(trial), ...inCell]);
}

const STUDIES = ["sweep", "variants", "matrix", "sensitivity", "solve", "price", "search", "expect"];

/** An audit stands alone, so the scenario's own studies are switched off. */
export function auditCommand(results: Results): string {
  const dropped = STUDIES.filter((study) => study in results.scenario.source).map((study) => `${study}=null`);
  return command(results, "run", [], [...dropped, "audit=rulings"]);
}
