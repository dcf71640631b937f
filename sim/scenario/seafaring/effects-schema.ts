import { z } from "zod";
import { amount, byShape, choice, dice, entries, flag, keys, named, share, whole } from "../values.ts";

const GROUPS = ["crew", "hands", "sailors", "rowers", "troops", "artillerists", "officers"] as const;
export const CIRCUMSTANCES = ["ram", "engines", "volatile", "rowing", "near-land"] as const;

/** One step of a table's row. Its effects fall on the target, in the order of these keys. */
export interface Step {
  name?: string;
  hull?: Damage;
  crippling?: Damage;
  aimed?: Damage;
  "damage-times"?: number;
  kill?: Record<string, string>;
  "destroy-engines"?: number;
  "ramming-factor"?: number | "lost";
  "break-drive"?: number;
  wrench?: { manoeuvre: number; move: number };
  "next-round"?: { manoeuvre?: number; ram?: number; board?: number };
  fire?: "hull" | "crippling";
  tire?: boolean;
  "ease-off"?: boolean;
  shaken?: number;
  beaten?: boolean;
  strike?: boolean;
  aground?: boolean;
  founder?: string;
  sink?: boolean;
  check?: { modifier: number; fail?: Step[]; pass?: Step[] };
  roll?: string;
  times?: number;
  if?: (typeof CIRCUMSTANCES)[number] | Record<string, string>;
  then?: Step[];
  else?: Step[];
  attacker?: Step[];
}

/** Dice, a share of the ship's full points, or the weapon's own roll with a modifier. */
export type Damage = { dice: string } | { share: number } | { weapon: number };

const WEAPON = /^weapon\s*(?:([-+–−])\s*(\d{1,4}))?$/i;

const damage: z.ZodType<Damage> = z
  .union([z.string(), z.number()], "expected dice (2d6), a share of the ship's full points (50%) or weapon-1")
  .transform((written, context) => {
    const [weapon, sign, modifier = 0] = WEAPON.exec(String(written).trim()) ?? [];
    if (weapon) return { weapon: sign === "+" ? Number(modifier) : 0 - Number(modifier) };
    const read = String(written).trim().endsWith("%") && !/d%/i.test(String(written)) ? damageShare : damageDice;
    const { data, error } = read.safeParse(written);
    if (error) context.addIssue(error.issues[0].message);
    return data ?? z.NEVER;
  });
const damageShare: z.ZodType<Damage> = share().transform((part) => ({ share: part }));
const damageDice: z.ZodType<Damage> = dice().transform((roll) => ({ dice: roll }));

const modifier = whole(-100, 100);

/** What a row does: `nothing`, one step, or a list of steps. */
export const effects: z.ZodType<Step[]> = z.lazy(() =>
  byShape<Step[]>({
    plain: choice(["nothing"]).transform(() => []),
    map: step.transform((one) => [one]),
    list: z.array(step),
  }),
);

const step: z.ZodType<Step> = keys({
  name: z.string().describe("What replays and reports call this result."),
  hull: damage.describe("Hull damage: dice, a share of full hull, or `weapon` with a modifier."),
  crippling: damage.describe("Crippling damage, written like `hull`."),
  aimed: damage.describe("Damage to whichever the attacker's `ram-aim` names."),
  "damage-times": whole(1, 100).describe("Multiplies the weapon damage that this hit has dealt."),
  kill: byShape<Record<string, string>>({
    plain: choice(GROUPS).transform((group) => ({ [group]: "1" })),
    map: entries(dice(0), choice(GROUPS)),
  }).describe("Who dies: a group for one death, or groups with a number or dice for each."),
  "destroy-engines": whole(0, 100).describe("Destroys this many engines, chosen at random."),
  "ramming-factor": z
    .union([choice(["lost"]), modifier], "expected a modifier, or lost")
    .describe("Changes the Ramming Factor; `lost` makes it 0."),
  "break-drive": share().describe("Breaks the mast or the oars, and kills this share of their hands."),
  wrench: keys({ manoeuvre: modifier, move: amount(0, 1) }).describe(
    "A lasting manoeuvre penalty, and what Move is multiplied by.",
  ),
  "next-round": keys({ manoeuvre: modifier, ram: modifier, board: modifier })
    .partial()
    .describe("Modifiers to next round's rolls."),
  fire: choice(["hull", "crippling"]).describe("Starts a fire of this kind."),
  tire: flag().describe("Tires the rowers."),
  "ease-off": flag().describe("Ends emergency move for this fight."),
  shaken: modifier.describe("Sets the crew's modifier to attack rolls."),
  beaten: flag().describe("The ship is beaten, and flees."),
  strike: flag().describe("The ship surrenders."),
  aground: flag().describe("The ship runs aground."),
  founder: dice(0).describe("The ship will sink in this many hours."),
  sink: flag().describe("The ship sinks."),
  check: keys({ modifier: modifier.default(0), fail: effects.optional(), pass: effects.optional() }).describe(
    "A seaworthiness check, and what follows.",
  ),
  roll: named("tables", ["cover", "ignition"]).describe(
    "Rolls on another table; `cover` and `ignition` go by defence class.",
  ),
  times: whole(0, 100).describe("How many times to `roll`."),
  if: byShape<NonNullable<Step["if"]>>({ plain: choice(CIRCUMSTANCES), map: entries(z.string()) }).describe(
    "Something true of the ship, or rulings with their choices.",
  ),
  then: effects.describe("What happens if `if` holds."),
  else: effects.describe("What happens if it does not."),
  attacker: effects.describe("Effects that fall on the attacker instead."),
}).partial();
