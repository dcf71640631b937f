import { allValues, each, when } from "../in-play.ts";
import type { ShipType } from "./book-schema.ts";
import { inPlay } from "./in-play.ts";
import type { SeafaringSetup, Ship } from "./ship-schema.ts";

/** The paths in the rulebook that a cell's fights can read. */
export function figuresUsed(setup: SeafaringSetup): string[][] {
  const { book, conditions, rulings } = setup;
  const play = inPlay(setup);
  const { defaults } = book;
  const weather = allValues<string>([conditions.weather]);
  const unset = (key: keyof Ship): boolean => play.setting((ship) => ship[key] === undefined).includes(true);
  const idle: (keyof ShipType)[] =
    rulings["combat-move"] === "base" && !play.tables.includes("strain") ? ["emergency"] : [];
  const fires = play.tables.includes("fire-size");
  const shooting = play.volleys || play.engines.length > 0;
  return [
    ...play.types.flatMap((type) =>
      (Object.keys(book.ships[type]) as (keyof ShipType)[])
        .filter((key) => !idle.includes(key))
        .map((key) => ["ships", type, key]),
    ),
    ...each("sizes", play.figure("size")),
    ...each(
      "crews",
      play.setting<string>((ship) => ship.crew ?? defaults.crew),
    ),
    ...each(
      "armours",
      play.setting<string>((ship) => ship.armour ?? defaults.armour),
    ),
    ...each("bows", play.bows),
    ...each("engines", play.engines),
    ...each("weather", weather.includes("roll") ? Object.keys(book.weather) : weather),
    ...each("seasons", weather.includes("roll") ? allValues<string>([conditions.season]) : []),
    ...each("tables", play.tables),
    ...when(true, "handling", "engagement", "bands", "chase", "costs", "attack"),
    ...when(unset("officers"), "defaults.officers"),
    ...when(unset("thac0"), "defaults.thac0"),
    ...when(unset("stand-off") && shooting, "defaults.stand-off"),
    ...when(unset("firefighters") && fires, "defaults.firefighters"),
    ...when(play.setting<boolean>((ship) => ship.landlubbers).includes(true), "landlubbers"),
    ...when(
      play.steps.some((step) => step.check),
      "seaworthiness",
    ),
    ...when(play.oars, "fatigue"),
    ...when(play.tables.includes("strain"), "emergency"),
    ...when(shooting, "shooting"),
    ...when(fires, "fire"),
    ...when(play.contact, "evasion", "boarding", "grapples", "melee"),
    ...when(rulings.morale === "threshold", "morale.beaten"),
    ...each("morale", rulings.morale === "dice" ? Object.keys(book.morale).filter((key) => key !== "beaten") : []),
  ];
}
