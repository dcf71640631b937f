import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { onTestFinished } from "vitest";
import { InputError } from "../../sim/scenario/input-error.ts";
import { loadScenario } from "../../sim/scenario/load.ts";

/** A folder with these files in it, removed when the test ends. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "seatrial-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Loads `text` as main.yaml, with any other `files` beside it. */
export function load(text, { files = {}, ...options } = {}) {
  return loadScenario(join(folderOf({ "main.yaml": text, ...files }), "main.yaml"), options);
}

/** The messages with which `work` is refused, less the temporary folder. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.replace(/[^\s]*seatrial-\w{6}./g, "").replaceAll(sep, "/");
  }
  throw new Error("it was accepted");
}

/** Seven lines, with the cog on the last. */
export function duel(cog = "{}", more = "") {
  return `rulebook: seafaring
fleets:
  raiders:
    ships: { longship: { marines: 10 } }
  traders:
    ships:
      cog: ${cog}
${more}
`;
}

export function cogOf(setup) {
  return setup.fleets[1].ships[0];
}
