import type { z } from "zod";
import { people } from "../book-parts.ts";
import { reader } from "../schema/form.ts";
import { readFigure } from "../schema/numbers.ts";
import type { Draw, Settled, Setup, ShipSetup } from "../setup.ts";
import { commonShipKeys, enginesKey, statsKey } from "../ship-keys.ts";
import { byShape, choice, drawn, entries, named, points, whole } from "../values.ts";
import { AIMS, type Book, shipFigures, skill } from "./book-schema.ts";

const band = named("crews");
const bandOrSkill = reader({ kind: "either", options: [band, skill] }, (written, reading) =>
  reading.part<string | number>(readFigure(written) ? skill : band, written),
);
const crew = byShape<string | number | Draw<string | number> | Record<string, number>>({
  plain: drawn(bandOrSkill),
  map: entries(points(0, 10_000).describe("How many are in this band, or what percentage."), band),
});

/** Where a key has no default here, the rulebook's `defaults` or the vessel's type gives it. */
export const shipKeys = {
  crew: crew.optional().describe("The crew's band, its sailing skill, or how many of it are in each band."),
  hands: drawn(people).optional().describe("Sailors. By default the type's minimum crew."),
  officers: drawn(people).optional().describe("By default the type's minimum."),
  navigation: drawn(skill).optional().describe("The navigator's chance in 100."),
  swimming: drawn(skill).optional().describe("Everyone's chance in 100 of surviving the vessel's loss."),
  ...commonShipKeys,
  aim: drawn(choice(AIMS)).optional().describe("What the archers aim at. By default the crew, or with fire the hull."),
  engines: enginesKey(
    drawn(choice([...AIMS, "ship", "fire"]))
      .optional()
      .describe("At the hull (or `ship`), a mast or the crew, or with fire at the hull."),
  ),
  axemen: drawn(people).default(0).describe("How many of the marines hew at a grappled vessel, in place of boarding."),
  "axe-aim": drawn(choice(["hull", "mast"]))
    .default("mast")
    .describe("What the axemen hew at."),
  "repair-spells": drawn(whole(0, 1000)).default(0).describe("Castings of repair magic for each fight."),
  stats: statsKey(shipFigures),
};

export type Ship = ShipSetup & z.output<z.ZodObject<typeof shipKeys>>;
export type SettledShip = Settled<Ship>;
export type SailingSetup = Setup<Book, Ship>;
