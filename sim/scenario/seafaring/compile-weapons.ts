import { rollOf } from "../../dice/roll.ts";
import { wholePart } from "../../rules/rounding.ts";
import { SHOT } from "../../rules/seafaring/rules.ts";
import { type Battery, NO_POOL, type ShipPlan, type Weapon } from "../../rules/seafaring/ship-plan.ts";
import type { Book, EngineType } from "./book-schema.ts";
import type { CompiledBook } from "./compile-rules.ts";
import type { SettledShip } from "./ship-schema.ts";

type Ranges = Pick<EngineType, "short" | "medium" | "long"> & { least?: number };

const NO_BOW: Weapon = { least: 0, long: -1, thac0At: new Int16Array(), shots: 0, pool: NO_POOL };

/** `scale` shortens every range but the least. */
function weapon({ shooting }: Book, ranges: Ranges, scale: number, thac0: number, shots: number, pool: number): Weapon {
  const { least = 0, long, medium = long, short = medium } = ranges;
  const beyond = (yards: number): number => wholePart(yards * scale) + 1;
  const thac0At = new Int16Array(beyond(long))
    .fill(thac0)
    .fill(thac0 - shooting["medium-range"], beyond(short))
    .fill(thac0 - shooting["long-range"], beyond(medium));
  return { least, long: thac0At.length - 1, thac0At, shots: Math.round(shots * SHOT), pool };
}

export function compileWeapons(
  { book, rulings, compiler }: CompiledBook,
  ship: SettledShip,
): Pick<ShipPlan, "reach" | "bow" | "batteries" | "engines" | "pools"> {
  const pools: boolean[] = [];
  function poolFor(incendiary: boolean): number {
    const shared = rulings["shot-pool"] === "shared" ? pools.indexOf(incendiary) : -1;
    return shared >= 0 ? shared : pools.push(incendiary) - 1;
  }

  let engines = 0;
  const batteries: Battery[] = [];
  for (const [name, { count, aim = book.engines[name].aims[0] }] of Object.entries(ship.engines)) {
    if (count === 0) continue;
    const type = book.engines[name];
    const scale = aim === "fire" ? book.shooting["incendiary-range"] : 1;
    const thac0 = type.thac0 - (aim === "ship" ? ship.engineering : 0);
    batteries.push({
      weapon: weapon(book, type, scale, thac0, type.shots, aim === "ship" ? NO_POOL : poolFor(aim === "fire")),
      count,
      crew: type.crew,
      minutes: type.minutes,
      shipAc: type["ship-ac"],
      damage: type.damage === undefined ? null : rollOf(type.damage),
      hit: type.hit && compiler.effects(type.hit),
      volatile: type.volatile ?? false,
    });
    engines += count;
  }

  const type = book.bows[ship.bow ?? book.defaults.bow];
  const thac0 = ship.thac0 ?? book.defaults.thac0;
  const bow = ship.archers > 0 ? weapon(book, type, 1, thac0, type.rate, poolFor(ship.arrows === "fire")) : NO_BOW;
  const reach = Math.max(bow.long, ...batteries.map((battery) => battery.weapon.long));
  return { reach, bow, batteries, engines, pools };
}
