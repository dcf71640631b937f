import { binomialOf } from "../../dice/binomial.ts";
import { rollOf } from "../../dice/roll.ts";
import { Aim, type Blow, SHOT, type VesselPlan, type Weapon } from "../../rules/sailing/vessel-plan.ts";
import type { Book } from "./book-schema.ts";
import type { SettledShip } from "./ship-schema.ts";

type Harm = Book["incendiary"];
type Figures = Harm & { rate: number; long: number; least?: number; short?: number; medium?: number };

const AIMS = { hull: Aim.Hull, ship: Aim.Hull, fire: Aim.Hull, mast: Aim.Mast, crew: Aim.Crew };

export function blowOf({ blows }: Book, { damage, blow }: Harm): Blow {
  const { less, share, ignites } = blows[blow];
  return { roll: rollOf(damage), less, share, ignites: ignites > 0 ? binomialOf(ignites) : null };
}

export function compileWeapons(book: Book, ship: SettledShip): Pick<VesselPlan, "bow" | "engines" | "axe" | "reach"> {
  const { defaults, incendiary } = book;
  let made = 0;
  function weapon(figures: Figures, aim: keyof typeof AIMS, count: number, thac0: number, crew = 1, shots = 1): Weapon {
    const { least = 0, long, medium = long, short = medium } = figures;
    const rate = Math.round(figures.rate * SHOT);
    const blow = blowOf(book, figures);
    return { index: made++, count, crew, rate, least, short, medium, long, aim: AIMS[aim], thac0, shots, blow };
  }

  const thac0 = ship.thac0 ?? defaults.thac0;
  const burning = ship.arrows === "fire";
  const arrows = { ...book.bows[ship.bow ?? defaults.bow], ...(burning && incendiary) };
  const bow = weapon(arrows, ship.aim ?? (burning ? "hull" : "crew"), ship.archers, thac0);
  const engines = Object.entries(ship.engines).map(([name, { count, aim = book.engines[name].aim }]) => {
    const type = book.engines[name];
    return weapon({ ...type, ...(aim === "fire" && incendiary) }, aim, count, type.thac0, type.crew, type.shots);
  });
  return {
    bow,
    engines,
    axe: weapon({ ...book.axe, long: 0 }, ship["axe-aim"], ship.axemen, thac0),
    reach: Math.max(...[bow, ...engines].map(({ count, long }) => (count > 0 ? long : -1))),
  };
}
