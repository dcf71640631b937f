import { checkArmours, checkLookouts, checkRanges } from "../check-parts.ts";
import type { Fault } from "../rule-set.ts";
import { checkVoyageBook } from "../voyage/book-schema.ts";
import type { Book, EngineType } from "./book-schema.ts";
import { checkType } from "./check-ship.ts";
import type { Step } from "./effects-schema.ts";
import { rulings } from "./rulings.ts";
import { allSteps, OWN_ROWS, stepsOfTable, tablesRolled } from "./table-links.ts";

/** The most table rolls that one hit may set off. */
const MOST_ROLLS = 10_000;

function under(keys: readonly string[], faults: Fault[]): Fault[] {
  return faults.map((fault) => ({ ...fault, keys: [...keys, ...fault.keys] }));
}

function checkEngine(engine: EngineType): Fault[] {
  const harmless = engine.aims.includes("ship") && !engine.damage && !engine.hit;
  return [
    ...checkRanges(engine),
    ...(harmless ? [{ keys: ["aims"], message: "an engine that aims at the ship needs damage or hit" }] : []),
    ...checkSteps(allSteps(engine.hit)),
  ];
}

function stepMistake(step: Step): string | undefined {
  if (step.roll && OWN_ROWS.includes(step.roll))
    return `the rows of ${step.roll} are not effects, so no row can roll on it`;
  if (step.times !== undefined && !step.roll) return "times needs a roll beside it";
  if (!step.if !== !(step.then ?? step.else)) return "if needs then or else beside it, and they need an if";
  for (const [name, choice] of Object.entries(typeof step.if === "object" ? step.if : {})) {
    if (!Object.hasOwn(rulings, name))
      return `there is no ruling called ${name}; choose from ${Object.keys(rulings).join(", ")}`;
    const choices = Object.keys(rulings[name].choices);
    if (!choices.includes(choice)) return `${name} cannot be ${choice}; choose from ${choices.join(", ")}`;
  }
  return undefined;
}

function checkSteps(steps: readonly Step[]): Fault[] {
  return steps.flatMap((step) => stepMistake(step) ?? []).map((message) => ({ keys: [], message }));
}

/** Tables that roll on each other without end, or far too often, would hang a trial. */
function checkChains(book: Book): Fault[] {
  const classes = Object.keys(book["defence-classes"]);
  const known = new Map<string, number>();
  function mostRolls(name: string): number {
    if (!known.has(name)) {
      known.set(name, Infinity);
      const rows = OWN_ROWS.includes(name) ? [] : Object.values(book.tables[name].rows);
      known.set(
        name,
        1 + Math.max(0, ...rows.map((row) => allSteps(row).reduce((sum, step) => sum + rollsOf(step), 0))),
      );
    }
    return known.get(name) ?? 0;
  }
  function rollsOf(step: Step): number {
    return (step.times || 1) * Math.max(0, ...tablesRolled(book, [step], classes).map(mostRolls));
  }
  Object.keys(book.tables).forEach(mostRolls);
  const runaways = [...known].filter(([, rolls]) => rolls > MOST_ROLLS).map(([name]) => name);
  if (runaways.length === 0) return [];
  const message = `the rolls in ${runaways.join(", ")} can come back to the same table, or set off more than ${MOST_ROLLS} others; break the chain`;
  return [{ keys: ["tables", runaways[runaways.length - 1]], message }];
}

export function checkBook(book: Book): Fault[] {
  const { close, middle } = book.bands;
  const faults = [
    ...Object.entries(book.ships).flatMap(([name, type]) => under(["ships", name], checkType(type))),
    ...Object.entries(book.bows).flatMap(([name, bow]) => under(["bows", name], checkRanges(bow))),
    ...Object.entries(book.engines).flatMap(([name, engine]) => under(["engines", name], checkEngine(engine))),
    ...Object.keys(book.tables).flatMap((name) => under(["tables", name], checkSteps(stepsOfTable(book, name)))),
    ...checkChains(book),
    ...checkVoyageBook(book),
    ...checkArmours(book.armours),
    ...checkLookouts(book),
  ];
  for (const [name, tables] of Object.entries(book["defence-classes"])) {
    for (const [key, table] of Object.entries(tables))
      faults.push(...under(["defence-classes", name, key], checkSteps([{ roll: table }])));
  }
  if (close["up-to"] > middle["up-to"]) {
    faults.push({
      keys: ["bands", "close", "up-to"],
      message: `the close band must end within the middle one, at ${middle["up-to"]}`,
    });
  }
  return faults;
}
