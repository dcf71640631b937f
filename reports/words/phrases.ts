import { exact } from "./numbers.ts";

function isPlural(name: string): boolean {
  return /(?:[^sui]s|men|folk|people)$/i.test(name);
}

/** "raiders win", "empire wins". */
export function does(name: string, verb: string, singular = `${verb}s`): string {
  return `${name} ${isPlural(name) ? verb : singular}`;
}

export function possessive(name: string): string {
  return /s$/i.test(name) ? `${name}’` : `${name}’s`;
}

/** An object lists `10` before `2-5`, whatever order a table's rows were written in. A roll of `00` is 100. */
function inRollOrder(entries: [string, unknown][]): [string, unknown][] {
  const least = ([rolls]: [string, unknown]): number => (rolls === "00" ? 100 : Number.parseInt(rolls, 10));
  return entries.some((entry) => Number.isNaN(least(entry))) ? entries : entries.sort((a, b) => least(a) - least(b));
}

/** A setting's value, much as a scenario would give it. */
export function valueText(value: unknown): string {
  if (typeof value === "number") return exact(value);
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  if (value === null || value === undefined) return "none";
  if (typeof value !== "object") return String(value);
  const entries = inRollOrder(Object.entries(value)).map(([key, inner]) => `${key}: ${valueText(inner)}`);
  return `{ ${entries.join(", ")} }`;
}

const SCAFFOLDING = new Set("fleets ships stats rules rulings params conditions engagement voyage *".split(" "));

function pathWords(path: string, count: number): string {
  const keys = path.split(".");
  const fleet = keys[0] === "fleets" && keys.length > 2 && keys[1] !== "*" ? keys[1] : undefined;
  const words = keys.slice(fleet === undefined ? 0 : 2).filter((key) => !SCAFFOLDING.has(key));
  return [...(fleet === undefined ? [] : [possessive(fleet)]), ...words.slice(-count)].join(" ");
}

/** A path in as few words as tell it from the `others`: "raiders’ longship marines", "cog hull", "weather". */
export function pathLabel(path: string, others: readonly string[] = []): string {
  const count = [2, 3].find((n) =>
    others.every((other) => other === path || pathWords(other, n) !== pathWords(path, n)),
  );
  return (count && pathWords(path, count)) || path;
}

/** "cog hull = 60, weather = storm". */
export function settingsText(settings: Readonly<Record<string, unknown>>): string {
  const paths = Object.keys(settings);
  return paths.map((path) => `${pathLabel(path, paths)} = ${valueText(settings[path])}`).join(", ");
}
