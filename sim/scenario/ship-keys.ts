import type { z } from "zod";
import { people, thac0, yards } from "./book-parts.ts";
import { formOf } from "./schema/form.ts";
import type { Draw } from "./setup.ts";
import { byShape, choice, drawn, entries, flag, keys, named, whole } from "./values.ts";
import { shipLadingKeys } from "./voyage-schema.ts";

/** A ship's keys that mean the same under every rulebook. */
export const commonShipKeys = {
  marines: drawn(people).default(0).describe("Troops who fight hand to hand."),
  archers: drawn(people).default(0).describe("Troops who shoot."),
  bow: drawn(named("bows")).optional().describe("What the archers shoot with."),
  arrows: drawn(choice(["plain", "fire"]))
    .default("plain")
    .describe("Plain arrows kill people; fire arrows burn the ship."),
  armour: drawn(named("armours")).optional().describe("What the troops wear."),
  thac0: drawn(thac0).optional().describe("Everyone's THAC0."),
  "stand-off": drawn(yards).optional().describe("The range that the shoot order keeps, in yards."),
  firefighters: drawn(whole(0, 100)).optional().describe("The most people set on each fire."),
  cutters: drawn(people).default(0).describe("People set to cut an enemy's grapples."),
  boarders: drawn(choice(["spare-hands", "troops", "all"]))
    .default("spare-hands")
    .describe("Who boards: troops and the hands above the skeleton, troops only, or everyone."),
  "emergency-move": drawn(flag()).default(false).describe("Whether to use emergency move, at some risk."),
  ...shipLadingKeys,
};

interface Battery<Aim> {
  count: number | Draw<number>;
  aim?: Aim;
}

export function enginesKey<Aim>(aim: z.ZodType<Aim | undefined>): z.ZodType<Record<string, Battery<Aim>>> {
  const count = drawn(whole(0, 1000));
  const battery = byShape<Battery<Aim>>({
    plain: count.transform((only) => ({ count: only })),
    map: keys({ count: count.default(1).describe("How many."), aim }),
  });
  return entries(battery.describe("The engines of this kind."), named("engines"))
    .default({})
    .describe("Artillery, manned in this order: how many of each, or `{ count, aim }`.");
}

type Stats<Figures extends z.ZodRawShape> = {
  [Key in keyof Figures]?: NonNullable<z.output<Figures[Key]>> | Draw<NonNullable<z.output<Figures[Key]>>>;
};

/** A figure that is a map cannot be drawn whole. */
export function statsKey<Figures extends Record<string, z.ZodType>>(figures: Figures): z.ZodType<Stats<Figures>> {
  const shape = Object.entries(figures).map(([key, figure]) => [
    key,
    (formOf(figure).kind === "entries" ? figure : drawn(figure)).optional().describe(figure.description ?? ""),
  ]);
  return keys(Object.fromEntries(shape))
    .default({})
    .describe("This ship's own figures, in place of its type's.") as z.ZodType<Stats<Figures>>;
}
