import { each, when } from "../../in-play.ts";
import type { Ruling } from "../../rule-set.ts";
import { afloat } from "../../voyage/in-play.ts";
import { inPlay } from "../in-play.ts";
import { bandOf } from "../muster.ts";
import type { SailingSetup, SettledShip } from "../ship-schema.ts";

function meetsStorms(setup: SailingSetup): boolean {
  return inPlay(setup).storm;
}

function checksCrews(setup: SailingSetup): boolean {
  return meetsStorms(setup) || afloat(setup).checks;
}

/** The bands whose crew checks a voyage can call for outside its fights. */
export function bandsChecked(setup: SailingSetup): string[] {
  if (!checksCrews(setup)) return [];
  const { convoy, foes, setting } = afloat(setup);
  const mayBeShort = foes.length > 0 || convoy.ships.some(({ hands, officers }) => (hands ?? officers) !== undefined);
  if (mayBeShort) return inPlay({ ...setup, fleets: [convoy] }).bands;
  return setting<SettledShip["crew"]>((ship) => ship.crew).map((crew) => bandOf(setup.book, crew));
}

export const cruiseRulings: Record<string, Ruling<SailingSetup>> = {
  "after-storm": {
    question: "Which column gives the wind after a storm?",
    choices: {
      "strong-wind": "the strong wind's",
      "good-breeze": "the good breeze's, as on the first watch",
      lingering: "a column of its own, on which most storms go on",
    },
    touches: (setup) =>
      !!setup.voyage &&
      afloat(setup).rolled &&
      Object.keys(setup.book.weather).some((wind) => !Object.hasOwn(setup.book["wind-after"], wind)),
  },
  "storm-speed": {
    question: "How far does a vessel sail in a stormy watch?",
    choices: { none: "nowhere", "strong-wind": "as far as in a strong wind" },
    touches: (setup) => !!setup.voyage && meetsStorms(setup),
  },
  "storm-checks": {
    question: "How often does a storm call for a crew check?",
    choices: { "each-watch": "in each of its watches", "once-a-storm": "in its first watch only" },
    touches: (setup) => !!setup.voyage && meetsStorms(setup),
  },
};

/** Whether the `damage` ruling can touch a voyage outside its fights. */
export function risksDamage(setup: SailingSetup): boolean {
  return !!setup.voyage && checksCrews(setup);
}

/** The paths in the rulebook that a voyage can read outside its fights. */
export function cruiseFigures(setup: SailingSetup): string[][] {
  const { book, rulings } = setup;
  const { rolled, setting } = afloat(setup);
  const unset = (key: "navigation" | "swimming"): boolean => setting((ship) => ship[key] === undefined).includes(true);
  const checks = checksCrews(setup);
  return [
    ...setting<string>((ship) => ship.type).flatMap((type) =>
      ["miles", "minimum", "officers", "hold"].map((key) => ["ships", type, key]),
    ),
    ...each("wind-after", rolled ? Object.keys(book["wind-after"]) : []),
    ...each("crew-checks", bandsChecked(setup)),
    ...when(true, "watches", "navigation"),
    ...when(rolled && rulings["after-storm"] === "lingering", "storms"),
    ...when(unset("navigation"), "defaults.navigation"),
    ...when(checks, "mishaps", "swimming"),
    ...when(checks && unset("swimming"), "defaults.swimming"),
  ];
}
