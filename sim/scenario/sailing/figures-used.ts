import { allValues, each, when } from "../in-play.ts";
import { inPlay } from "./in-play.ts";
import type { SailingSetup, Ship } from "./ship-schema.ts";

const FIGHTING_FIGURES = ["hull", "mast", "masts", "minimum", "officers", "deck-space", "price"];

/** The paths in the rulebook that a cell's fights can read. */
export function figuresUsed(setup: SailingSetup): string[][] {
  const { book, conditions, rulings } = setup;
  const play = inPlay(setup);
  const unset = (key: keyof Ship): boolean => play.setting((ship) => ship[key] === undefined).includes(true);
  const rolled = allValues<string>([conditions.weather]).includes("roll");
  const shooting = play.bows.length + play.engines.length > 0;
  return [
    ...play.types.flatMap((type) => [
      ...FIGHTING_FIGURES.map((key) => ["ships", type, key]),
      ...play.winds.map((wind) => ["ships", type, "feet", wind]),
    ]),
    ...each("crews", play.bands),
    ...each("crew-checks", play.crewChecks ? play.bands : []),
    ...each(
      "armours",
      play.setting<string>((ship) => ship.armour ?? book.defaults.armour),
    ),
    ...each("weather", play.winds),
    ...each("wind-after", rolled ? [book.watches["first-wind"]] : []),
    ...each("bows", play.bows),
    ...each("engines", play.engines),
    ...each("blows", play.blows),
    ...when(true, "engagement", "handling", "costs", "attack", "swimming"),
    ...when(unset("swimming"), "defaults.swimming"),
    ...when(unset("thac0"), "defaults.thac0"),
    ...when(unset("stand-off") && shooting, "defaults.stand-off"),
    ...when(unset("firefighters") && play.fires, "defaults.firefighters"),
    ...when(play.crewChecks, "mishaps", "watches.hours"),
    ...when(shooting || play.axes, "shooting"),
    ...when(play.incendiary, "incendiary"),
    ...when(play.axes, "axe"),
    ...when(play.rams, "ram"),
    ...when(play.presses, "emergency"),
    ...when(play.mends, "repair-spell"),
    ...when(play.fires, "fire"),
    ...when(play.contact, "grapples", "melee"),
    ...when(rulings.morale === "threshold", "morale"),
  ];
}
