import { allValues } from "../../in-play.ts";
import type { Ruling } from "../../rule-set.ts";
import { afloat } from "../../voyage/in-play.ts";
import type { SeafaringSetup } from "../ship-schema.ts";

/** The kinds of weather that a voyage can meet. */
function weatherMet(setup: SeafaringSetup): string[] {
  const { book } = setup;
  const { named, rolled, seasons } = afloat(setup);
  const rows = rolled ? seasons.flatMap((season) => Object.values(book.seasons[season].rows)) : [];
  return [...new Set([...named, ...rows, ...rows.flatMap((name) => book.weather[name]["only-after"] ?? [])])];
}

function meetsStorms(setup: SeafaringSetup): boolean {
  return weatherMet(setup).some((name) => setup.book.weather[name].check === "all");
}

function canGetLost(setup: SeafaringSetup): boolean {
  const lacks = (key: "chart" | "navigator" | "astrolabe"): boolean =>
    afloat(setup)
      .setting<boolean>((ship) => ship[key])
      .includes(false);
  return lacks("chart") || lacks("navigator") || (lacks("astrolabe") && meetsStorms(setup));
}

export const passageRulings: Record<string, Ruling<SeafaringSetup>> = {
  "storm-checks": {
    question: "How often does a ship check its seaworthiness in a run of stormy days?",
    choices: { daily: "every day", "once-a-spell": "once, and again only on a day that is harder than any before" },
    touches: (setup) => !!setup.voyage && meetsStorms(setup),
  },
  lost: {
    question: "What becomes of a ship that gets lost?",
    choices: { delay: "it makes no progress for some days", fails: "it never arrives" },
    touches: (setup) => !!setup.voyage && canGetLost(setup),
  },
};

const SEAGOING = ["skeleton", "minimum", "rowers", "most-aboard", "hold", "sail", "row", "seaworthiness"];

/** The paths in the rulebook that a voyage can read outside its fights. */
export function passageFigures(setup: SeafaringSetup): string[][] {
  const { convoy, rolled, seasons, foes, setting } = afloat(setup);
  const types = allValues<string>(convoy.ships.map(({ type }) => type));
  const landlubbers = setting<boolean>((ship) => ship.landlubbers).includes(true);
  return [
    ...types.flatMap((type) => SEAGOING.map((key) => ["ships", type, key])),
    ...weatherMet(setup).map((name) => ["weather", name]),
    ...(rolled ? seasons.map((season) => ["seasons", season]) : []),
    ...["day", "navigation", "handling", "seaworthiness", "proficiency"].map((section) => [section]),
    ["engagement", "rescued"],
    ...(foes.length > 0 ? [["recovery"]] : []),
    ...(foes.length > 0 && landlubbers ? [["sea-legs"]] : []),
  ];
}
