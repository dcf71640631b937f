import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, test } from "vitest";

const FORMAT = "sim/results/format.ts";

const WORDLESS = ["sim/dice/", "sim/rules/", "sim/stats/"];

/** What each folder may import of the project, besides itself and the words. None may import the command or the API. */
const MAY_IMPORT = {
  "sim/dice/": [],
  "sim/words/": [],
  "sim/rules/": ["sim/dice/"],
  "sim/scenario/": ["sim/dice/", "sim/rules/", FORMAT],
  "sim/replay/": [
    "sim/dice/",
    "sim/rules/",
    "sim/scenario/",
    "sim/studies/load.ts",
    "sim/studies/cell-setup.ts",
    FORMAT,
  ],
  "sim/stats/": ["sim/dice/", "sim/run/tally.ts", "sim/run/spread.ts", FORMAT],
  "sim/studies/": ["sim/dice/", "sim/scenario/", "sim/run/", "sim/stats/", "sim/results/", "package.json"],
  "sim/run/": [
    "sim/dice/",
    "sim/scenario/",
    "sim/replay/survey.ts",
    "sim/studies/",
    "sim/results/",
    "reports/index.ts",
    "package.json",
  ],
  "sim/results/": [
    "sim/scenario/input-error.ts",
    "sim/run/tally.ts",
    "sim/stats/",
    "sim/studies/study.ts",
    "reports/index.ts",
  ],
  "reports/": [FORMAT, "sim/results/compare.ts", "scripts/keep-licences.ts"],
};

/** Every import in a folder's files, static or not. A relative one is given from the project's root. */
function importsIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(folder, name).replaceAll(sep, "/"))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(/(?:^(?:import|export|\}).* from |^import |\bimport\()"([^"]+)"/gm)].map(
        ([, name]) => {
          const ours = name.startsWith(".");
          return { file, ours, target: ours ? posix.join(posix.dirname(file), name) : name };
        },
      ),
    );
}

test.each(Object.entries(MAY_IMPORT))("%s imports only what the flow allows", (folder, allowed) => {
  const ours = importsIn(folder).filter(({ ours }) => ours);
  const paths = [folder, ...allowed, ...(WORDLESS.includes(folder) ? [] : ["sim/words/"])];
  expect(ours).not.toEqual([]);
  expect(ours.filter(({ target }) => !paths.some((path) => target.startsWith(path)))).toEqual([]);
});

test("the rules core imports no library, and nothing of Node", () => {
  expect(importsIn("sim/rules/").filter(({ ours }) => !ours)).toEqual([]);
});

test("every folder of the program has its place in the flow", () => {
  const folders = readdirSync("sim").filter((name) => !["cli", "api.ts"].includes(name));
  expect(Object.keys(MAY_IMPORT)).toEqual(expect.arrayContaining(folders.map((name) => `sim/${name}/`)));
});
