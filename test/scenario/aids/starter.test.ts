import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { editorSchema } from "../../../sim/scenario/aids/editor-schema.ts";
import { listTemplates, writeStarter } from "../../../sim/scenario/aids/starter.ts";
import { loadScenario } from "../../../sim/scenario/load.ts";
import { studyKeys } from "../../../sim/studies/keys.ts";
import { duel, folderOf, load, refusal } from "../files.ts";

const schema = editorSchema(studyKeys);
const accepts = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(JSON.stringify(schema)));

test.each(readdirSync("scenarios/templates"))("%s is listed, loads, and passes the schema that it names", (file) => {
  const path = join(folderOf(), file);
  writeStarter(file, path, studyKeys);
  expect(listTemplates()).toContain(`  ${file.replace(".yaml", "")} `);
  expect(loadScenario(path, { studyKeys }).file).toBe(file);
  const text = readFileSync(path, "utf8");
  const [, named] = /^# yaml-language-server: \$schema=(.*)/.exec(text);
  expect(readFileSync(join(path, "..", named), "utf8").trim()).toBe(JSON.stringify(schema));
  expect(accepts(parse(text)) || accepts.errors).toBe(true);
});

test("init replaces nothing of the designer's", () => {
  const folder = folderOf({ "duel.yaml": "mine", "seatrial.schema.json": "mine" });
  expect(refusal(() => writeStarter("duel", folder, studyKeys))).toMatch(/already exists/);
  writeStarter("sweep", folder, studyKeys);
  for (const file of ["duel.yaml", "seatrial.schema.json"])
    expect(readFileSync(join(folder, file), "utf8")).toBe("mine");
});

test("an unknown template is refused with the nearest", () => {
  expect(refusal(() => writeStarter("swep", folderOf(), studyKeys))).toMatch(/did you mean sweep\?/);
});

test.each(readdirSync("scenarios/rulebooks"))("the editor's schema takes all of %s as house rules", (file) => {
  const { title, sources, origins, rulings, ...rules } = parse(readFileSync(`scenarios/rulebooks/${file}`, "utf8"));
  expect(accepts({ title, rulings, rules }) || accepts.errors).toBe(true);
});

test.each(["{ archrs: 5 }", "{ archers: many }", "{ archers: -1 }", "{ arrows: wet }", "{ archers: { rol: 1d4 } }"])(
  "the editor's schema marks %s",
  (cog) => expect(accepts(parse(duel(cog)))).toBe(false),
);

test("the guide's scenarios load, and pass the editor's schema", () => {
  const blocks = [...readFileSync("docs/scenarios.md", "utf8").matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
  const [rulebook] = blocks.filter((text) => text.startsWith("extends"));
  for (const text of blocks.filter((block) => block !== rulebook)) {
    expect(load(text).setup().fleets).toHaveLength(2);
    expect(accepts(parse(text)) || accepts.errors).toBe(true);
  }
  const own = load(duel().replace("seafaring", "own.yaml"), { files: { "own.yaml": rulebook } });
  expect(own.setup().book.ships.cog.sail).toBe(4);
});
