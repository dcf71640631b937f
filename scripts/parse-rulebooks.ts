import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "rolldown";
import { parseYaml } from "../sim/scenario/text/parse-yaml.ts";

const FOLDER = "scenarios/rulebooks";

/** Bundles the built-in rulebooks ready parsed. One that is edited after the build is parsed as usual. */
export const parseRulebooks: Plugin = {
  name: "parse-rulebooks",
  load: {
    filter: { id: /parsed-ahead\.ts$/ },
    handler(): string {
      const texts = readdirSync(FOLDER).map((file) => readFileSync(`${FOLDER}/${file}`, "utf8"));
      const pairs = JSON.stringify(texts.map((text) => [text, parseYaml(text).value]));
      return `export const parsedAhead = new Map(JSON.parse(${JSON.stringify(pairs)}));`;
    },
  },
};
