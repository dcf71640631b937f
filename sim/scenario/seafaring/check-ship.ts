import { largest, overcrowding, TROOPS } from "../manning.ts";
import type { Fault } from "../rule-set.ts";
import { checkLoad, passengersOf } from "../voyage/lading.ts";
import type { Book, ShipType } from "./book-schema.ts";
import { muster } from "./muster.ts";
import type { SettledShip } from "./ship-schema.ts";

export function checkType(type: ShipType): Fault[] {
  const faults: Fault[] = [];
  for (const key of ["skeleton", "rowers"] as const) {
    if (type[key] <= type.minimum) continue;
    faults.push({
      keys: [key],
      message: `${key} is ${type[key]}, more than the minimum crew of ${type.minimum}; lower it, or raise minimum`,
    });
  }
  return faults;
}

export function checkShip(book: Book, ship: SettledShip): Fault[] {
  const aboard = muster(book, ship);
  const { type, troops, people, hold } = aboard;
  const faults: Fault[] =
    Object.keys(ship.stats).length > 0 ? checkType(type).map((fault) => ({ ...fault, keys: ["stats"] })) : [];
  if (troops > type["deck-space"]) {
    faults.push(overcrowding(ship, aboard, type["deck-space"]));
  } else if (hold < 0) {
    const most = type["most-aboard"] + Math.floor(type.hold / book.handling["berth-tons"]);
    const heads = people + passengersOf(ship);
    faults.push({
      keys: [people > most ? largest(aboard, ["hands", "officers", ...TROOPS]) : "passengers"],
      message:
        `a ${ship.type} can berth ${most} people even with all its hold given up, not ${heads}; ` +
        `take off ${heads - most}, or give it stats: { most-aboard: ${heads} }`,
    });
  } else {
    faults.push(...checkLoad(book, ship, people, hold, aboard.deck));
  }
  if (people === 0) faults.push({ keys: ["hands"], message: "nobody is aboard; give the ship some hands" });
  for (const [name, { aim }] of Object.entries(ship.engines)) {
    const { aims } = book.engines[name];
    if (!aim || aims.includes(aim)) continue;
    faults.push({
      keys: ["engines", name, "aim"],
      message: `a ${name} cannot take the aim ${aim}; choose from ${aims.join(", ")}`,
    });
  }
  return faults;
}
