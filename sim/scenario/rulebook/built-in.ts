import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { memo } from "../../dice/memo.ts";
import { asMap, type Document } from "../document.ts";
import { parseYaml } from "../text/parse-yaml.ts";
import { parsedAhead } from "./parsed-ahead.ts";

/** The path of a file under the package's own `scenarios/`. */
export function packagedFile(path: string): string {
  return createRequire(import.meta.url).resolve(`#scenarios/${path}`);
}

export const builtInDocument: (name: string) => Document = memo(Infinity, (name: string) => {
  const text = readFileSync(packagedFile(`rulebooks/${name}.yaml`), "utf8");
  return parsedAhead.get(text) ?? asMap(parseYaml(text).value);
});
