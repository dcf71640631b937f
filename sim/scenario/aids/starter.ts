import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { quote } from "shlex";
import type { z } from "zod";
import { columns } from "../../words/columns.ts";
import { shown } from "../document.ts";
import { inputError } from "../layer.ts";
import { packagedFile } from "../rulebook/built-in.ts";
import { hint, spelt } from "../spelling.ts";
import { fileError, YAML_FILE } from "../text/read-file.ts";
import { editorSchema, SCHEMA_TITLE } from "./editor-schema.ts";

const SCHEMA_FILE = "seatrial.schema.json";

/** Each template's text, by name. Its first line is a comment that says what it is for. */
function templates(): Map<string, string> {
  const folder = dirname(packagedFile("templates/duel.yaml"));
  const files = readdirSync(folder).filter((file) => YAML_FILE.test(file));
  return new Map(files.sort().map((file) => [parse(file).name, readFileSync(join(folder, file), "utf8")]));
}

export function listTemplates(): string {
  const rows = [...templates()].map(([name, text]) => [name, text.slice(1, text.indexOf("\n")).trim()]);
  return `Templates\n${columns(rows)}`;
}

/** Writes a template, and the editor's schema beside it. Replaces no file but a schema of its own. */
export function writeStarter(template: string, out: string | undefined, studyKeys: z.ZodRawShape): string {
  const texts = templates();
  const name = spelt(template.replace(YAML_FILE, ""), [...texts.keys()]);
  if (!name) {
    const fix = YAML_FILE.test(template)
      ? `to name the file, use --out ${template}`
      : hint(template, [...texts.keys()]);
    throw inputError([`${shown(template)} is not a template; ${fix}`]);
  }
  const path = out && YAML_FILE.test(out) ? out : join(out ?? "", `${name}.yaml`);
  if (existsSync(path)) throw inputError([`${path} already exists; choose another name with --out`]);
  const schema = join(dirname(path), SCHEMA_FILE);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${texts.get(name)}`, { flag: "wx" });
    if (!existsSync(schema) || readFileSync(schema, "utf8").includes(SCHEMA_TITLE))
      writeFileSync(schema, `${JSON.stringify(editorSchema(studyKeys))}\n`);
  } catch (error) {
    throw fileError(`cannot write ${path}`, error);
  }
  return `Wrote ${path}, and ${schema} for your editor.\nNext: seatrial run ${quote(path)}`;
}
