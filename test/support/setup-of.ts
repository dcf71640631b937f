import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "yaml";
import { loadScenario } from "../../sim/scenario/load.ts";

/** The setup of a scenario, given as YAML or as the data that the YAML would hold. */
export function setupOf(scenario) {
  const folder = mkdtempSync(join(tmpdir(), "seatrial-"));
  try {
    const file = join(folder, "scenario.yaml");
    writeFileSync(file, typeof scenario === "string" ? scenario : stringify(scenario));
    return loadScenario(file, {}).setup();
  } finally {
    rmSync(folder, { recursive: true });
  }
}
