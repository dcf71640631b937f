import type { z } from "zod";
import type { Draw, Settled, Setup, ShipSetup } from "../setup.ts";
import { amount, byShape, choice, drawn, entries, flag, keys, named, whole } from "../values.ts";
import { AIMS, type Book, people, type ShipType, shipFigures, thac0, yards } from "./book-schema.ts";

const engineCount = drawn(whole(0, 1000));
const battery = keys({
  count: engineCount.default(1),
  aim: drawn(choice(AIMS)).optional().describe("At the ship, at the crew, or with fire."),
});

type Stats = { [Key in keyof ShipType]?: NonNullable<ShipType[Key]> | Draw<NonNullable<ShipType[Key]>> };

const stats = keys(
  Object.fromEntries(
    Object.entries(shipFigures).map(([key, figure]) => [
      key,
      drawn<unknown>(figure)
        .optional()
        .describe(figure.description ?? ""),
    ]),
  ),
) as z.ZodType<Stats>;

/** Where a key has no default here, the rulebook's `defaults` or the ship's type gives it. */
export const shipKeys = {
  crew: drawn(named("crews")).optional().describe("The crew's grade."),
  hands: drawn(people).optional().describe("Sailors and rowers. By default the type's minimum crew."),
  officers: drawn(people).optional().describe("The special crew."),
  marines: drawn(people).default(0).describe("Troops who fight hand to hand."),
  archers: drawn(people).default(0).describe("Troops who shoot."),
  bow: drawn(named("bows")).optional().describe("What the archers shoot with."),
  arrows: drawn(choice(["plain", "fire"]))
    .default("plain")
    .describe("Plain arrows kill people; fire arrows burn the ship."),
  engines: entries(
    byShape<z.output<typeof battery>>({ plain: engineCount.transform((count) => ({ count })), map: battery }),
    named("engines"),
  )
    .default({})
    .describe("Artillery, manned in this order: how many of each, or `{ count, aim }`."),
  engineering: drawn(whole(0, 20)).default(0).describe("A bonus to hit for engines aimed at the ship."),
  armour: drawn(named("armours")).optional().describe("What the troops wear."),
  landlubbers: drawn(flag()).default(false).describe("Whether the troops have yet to find their sea legs."),
  thac0: drawn(thac0).optional().describe("Everyone's THAC0."),
  dexterity: drawn(whole(0, 25)).optional().describe("The troops' d20 target to keep their feet."),
  seamanship: drawn(whole(0, 25)).default(0).describe("The captain's d20 target, rolled for each seaworthiness check."),
  "stand-off": drawn(yards).optional().describe("The range that the shoot order keeps, in yards."),
  firefighters: drawn(whole(0, 100)).optional().describe("The most people set on each fire."),
  cutters: drawn(people).default(0).describe("People set to cut an enemy's grapples."),
  boarders: drawn(choice(["spare-hands", "troops", "all"]))
    .default("spare-hands")
    .describe("Who boards: troops and the hands above the skeleton, troops only, or everyone."),
  "ram-aim": drawn(choice(["hull", "crippling"]))
    .default("hull")
    .describe("What a ram damages when it has the choice."),
  "emergency-move": drawn(flag()).default(false).describe("Whether to use emergency move, at some risk."),
  cargo: drawn(amount(0, 100_000)).default(0).describe("Tons in the hold."),
  stats: stats.default({}).describe("This ship's own figures, in place of its type's."),
};

export type Ship = ShipSetup & z.output<z.ZodObject<typeof shipKeys>>;
export type SettledShip = Settled<Ship>;
export type SeafaringSetup = Setup<Book, Ship>;
