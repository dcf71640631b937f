import { asMap, type Document, isMap, keysOf } from "../document.ts";
import { Draft } from "../draft.ts";
import { faultsError, faultsUnder, flagLayer, whereIs } from "../layer.ts";
import { LIMITS } from "../limits.ts";
import type { Edition } from "../rulebook/edition.ts";
import { isTable } from "../rulebook/figures.ts";
import { isFile, Shelf } from "../rulebook/shelf.ts";
import { readSource } from "../source.ts";
import { lookUp } from "../spelling.ts";
import { parseYaml } from "../text/parse-yaml.ts";
import { readText } from "../text/read-file.ts";

function isScenario(path: string): boolean {
  const { value } = parseYaml(readText(path, LIMITS.fileBytes));
  return ["rulebook", "fleets", "rules"].some((key) => lookUp(value, key) !== undefined);
}

/** The rules that a command line names: a built-in rulebook, a rulebook file, or a scenario with its house rules. */
export function openRules(reference: string): Draft {
  const { document, shelf, layers } =
    isFile(reference) && isScenario(reference)
      ? readSource(reference)
      : { document: { rulebook: reference }, shelf: new Shelf("."), layers: [flagLayer("seatrial", [[]])] };
  const draft = new Draft(document, shelf, () => whereIs(["rulebook"], layers));
  if (draft.edition.faults.length > 0) throw faultsError(faultsUnder(["rules"], draft.edition.faults), layers);
  return draft;
}

/** The keys of every table in a rulebook, in whatever section. */
export function tablesOf({ written }: Edition): string[][] {
  function under(node: Document, keys: string[]): string[][] {
    if (isTable(node)) return [keys];
    return keysOf(node).flatMap((key) => (isMap(node[key]) ? under(asMap(node[key]), [...keys, key]) : []));
  }
  return under(written, []);
}
