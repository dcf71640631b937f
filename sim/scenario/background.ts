import { isDeepStrictEqual } from "node:util";
import type { Background } from "../results/format.ts";
import { grouped } from "../words/numbers.ts";
import { either } from "../words/phrases.ts";
import { asMap, entriesOf, isMap } from "./document.ts";
import type { Draft } from "./draft.ts";
import { isDraw } from "./draws.ts";
import type { RuleSet } from "./rule-set.ts";
import type { Edition } from "./rulebook/edition.ts";
import { figureAt, figuresUnder, houseRules, originOf, rulesPath } from "./rulebook/figures.ts";
import type { Rulebook } from "./rulebook/rulebook.ts";
import { read } from "./schema/form.ts";
import type { FleetSetup, Setup } from "./setup.ts";
import { lookUp } from "./spelling.ts";
import type { VoyageSetup } from "./voyage-schema.ts";

/** The ship's keys that count people. */
const HEADS = ["hands", "officers", "marines", "archers", "cutters"];

function inWords(value: unknown): string {
  if (typeof value === "number") return grouped(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!isDraw(value)) {
    const parts = entriesOf(asMap(value)).map(([key, part]) => `${key} ${inWords(part)}`);
    return isMap(value) ? parts.join(", ") : String(value);
  }
  if ("roll" in value) return value.roll;
  const total = value.pick.reduce((sum, [, weight]) => sum + weight, 0);
  return either(value.pick.map(([option, weight]) => `${inWords(option)} (${Math.round((100 * weight) / total)}%)`));
}

function counted(count: unknown, things: string): string {
  return `${inWords(count)} ${count === 1 ? things.replace(/s$/, "") : things}`;
}

function detailsOf(key: string, value: unknown): string[] {
  if (HEADS.includes(key)) return [counted(value, key)];
  if (key === "stats") return entriesOf(asMap(value)).map(([figure, own]) => `${figure}: ${inWords(own)}`);
  if (key !== "engines") return [`${key}: ${inWords(value)}`];
  return entriesOf(asMap(value)).map(([engine, battery]) => {
    const { count = battery, aim } = asMap(battery);
    return `${inWords(count)} × ${engine}${aim ? ` (aim: ${inWords(aim)})` : ""}`;
  });
}

/** The fleets that were played, as the scenario gives them, or else as a study made them. */
function fleetsPlayed(base: Setup, setups: readonly Setup[]): FleetSetup[] {
  const played = new Map<string, FleetSetup>();
  for (const fleet of setups.flatMap(({ fleets }) => fleets)) played.set(fleet.name, played.get(fleet.name) ?? fleet);
  const written = base.fleets.filter(({ name }) => played.delete(name) || setups.length === 0);
  return [...written, ...played.values()];
}

/** A ship's defaults go without saying. */
export function fleetInWords(fleet: FleetSetup, { shipKeys }: RuleSet): Background["fleets"][number] {
  return {
    name: fleet.name,
    tactic: inWords(fleet.tactic),
    ships: fleet.ships.map(({ name, type, count, ...rest }) => ({
      name,
      type: inWords(type),
      count: inWords(count),
      details: Object.entries(rest)
        .filter(([key, value]) => !shipKeys[key] || !isDeepStrictEqual(value, read(shipKeys[key], undefined).value))
        .flatMap(([key, value]) => detailsOf(key, value)),
    })),
  };
}

function routeInWords({
  miles,
  days,
  legs = [],
  cargo,
  passengers,
  stores,
  food,
  aimless,
  shelter,
  encounters,
}: VoyageSetup): string[] {
  const lines = [
    miles && `Passage: ${counted(miles, "miles")}`,
    days && `At sea: ${counted(days, "days")}`,
    ...legs.map(({ miles, waters, season, port }, at) => {
      const where = [waters, season].filter(Boolean).map(inWords);
      const stay = port ? [`then ${counted(port.days, "days")} in port`] : [];
      return `Leg ${at + 1}: ${[counted(miles, "miles"), ...where, ...stay].join(", ")}`;
    }),
    cargo &&
      `Cargo: ${counted(cargo.tons, "tons")} a ship, bought at ${inWords(cargo.cost)} gp a ton and sold at ${inWords(cargo.sells)}`,
    passengers && `Passengers: ${inWords(passengers.hold)} in the hold and ${inWords(passengers.cabin)} in cabins`,
    stores && `Stores: ${counted(stores, "days")} of ${inWords(food ?? "rations")}`,
    aimless && `Sets out with no plan: ${inWords(aimless)}`,
    shelter && `Shelters from: ${inWords(shelter)} or worse`,
    ...entriesOf(encounters).map(([name, how]) =>
      how === "check" ? `Meeting ${name}: a check` : `Meeting ${name}: a fight with ${inWords(how.fight)}`,
    ),
  ];
  return lines.filter((line) => typeof line === "string");
}

function situationOf({ conditions, engagement, voyage, book }: Setup): string[] {
  const rolled = conditions.weather === "roll";
  const lines = [
    `Weather: ${rolled ? "rolled" : inWords(conditions.weather)}`,
    rolled && lookUp(book, "seasons") && `Season: ${inWords(conditions.season)}`,
    `Waters: ${inWords(conditions.waters)}`,
    engagement && `Starting range: ${counted(engagement.range, "yards")}`,
    engagement?.lookout && `Lookout: ${inWords(engagement.lookout)} feet up`,
    engagement && engagement.escape !== "win" && `An escape counts as: ${inWords(engagement.escape)}`,
    ...(voyage ? routeInWords(voyage as VoyageSetup) : []),
  ];
  return lines.filter((line) => typeof line === "string");
}

/** The scenario's own situation, which a study may have changed in some cells or in all. */
function situationPlayed(base: Setup, cells: readonly Setup[]): string[] {
  const played = [...new Set(cells.flatMap(situationOf))];
  return situationOf(base).map((line) => {
    const [label] = line.split(": ");
    const forms = played.filter((other) => other.startsWith(`${label}: `));
    if (forms.length <= 1) return forms[0] ?? line;
    return forms.includes(line) ? `${line}, but varies by case` : `${label}: varies by case`;
  });
}

function rulingsTouching(rulebook: Rulebook, base: Setup, setups: readonly Setup[]): Background["rulings"] {
  return Object.entries(rulebook.ruleSet.rulings)
    .filter(([, ruling]) => setups.some((setup) => ruling.touches(setup)))
    .map(([name, { question, choices }]) => ({
      name,
      question,
      choice: base.rulings[name],
      default: rulebook.rulings[name],
      choices,
    }));
}

function figuresRead(rulebook: Rulebook, edition: Edition, setups: readonly Setup[]): Background["figures"] {
  const byPath = (paths: (readonly string[])[]): Map<string, readonly string[]> =>
    new Map(paths.map((keys) => [rulesPath(keys), keys]));
  const used = byPath(setups.flatMap((setup) => rulebook.ruleSet.figuresUsed(setup)));
  return [...byPath([...used.values()].flatMap((keys) => figuresUnder(edition, keys)))].map(([path, keys]) => ({
    path,
    value: figureAt(edition, keys),
    origin: originOf(rulebook, edition, keys),
  }));
}

/** `base` is the scenario as written, with all its fleets, and `cells` are what was run. */
export function backgroundOf({ rulebook, edition }: Draft, base: Setup, cells: readonly Setup[]): Background {
  const setups = cells.filter(({ ruleSet }) => ruleSet === base.ruleSet);
  return {
    rulebook: { name: base.ruleSet, title: rulebook.title, sources: [...rulebook.sources] },
    fleets: fleetsPlayed(base, setups).map((fleet) => fleetInWords(fleet, rulebook.ruleSet)),
    situation: situationPlayed(base, setups),
    houseRules: houseRules(edition),
    rulings: rulingsTouching(rulebook, base, setups),
    figures: figuresRead(rulebook, edition, setups),
  };
}
