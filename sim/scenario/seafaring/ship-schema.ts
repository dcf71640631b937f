import type { z } from "zod";
import { people } from "../book-parts.ts";
import type { Settled, Setup, ShipSetup } from "../setup.ts";
import { commonShipKeys, enginesKey, statsKey } from "../ship-keys.ts";
import { choice, drawn, flag, named, whole } from "../values.ts";
import { AIMS, type Book, shipFigures } from "./book-schema.ts";

/** Where a key has no default here, the rulebook's `defaults` or the ship's type gives it. */
export const shipKeys = {
  crew: drawn(named("crews")).optional().describe("The crew's grade."),
  hands: drawn(people).optional().describe("Sailors and rowers. By default the type's minimum crew."),
  officers: drawn(people).optional().describe("The special crew."),
  ...commonShipKeys,
  engines: enginesKey(drawn(choice(AIMS)).optional().describe("At the ship, at the crew, or with fire.")),
  engineering: drawn(whole(0, 20)).default(0).describe("A bonus to hit for engines aimed at the ship."),
  landlubbers: drawn(flag()).default(false).describe("Whether the troops have yet to find their sea legs."),
  dexterity: drawn(whole(0, 25)).optional().describe("The troops' d20 target to keep their feet."),
  seamanship: drawn(whole(0, 25)).default(0).describe("The captain's d20 target, rolled for each seaworthiness check."),
  chart: drawn(flag()).default(true).describe("Whether it has a sea chart."),
  navigator: drawn(flag()).default(true).describe("Whether someone aboard has the Navigation proficiency."),
  astrolabe: drawn(flag())
    .default(false)
    .describe("With a chart and a navigator, it keeps the ship from getting lost."),
  "ram-aim": drawn(choice(["hull", "crippling"]))
    .default("hull")
    .describe("What a ram damages when it has the choice."),
  stats: statsKey(shipFigures),
};

export type Ship = ShipSetup & z.output<z.ZodObject<typeof shipKeys>>;
export type SettledShip = Settled<Ship>;
export type SeafaringSetup = Setup<Book, Ship>;
