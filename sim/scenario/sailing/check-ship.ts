import { overcrowding } from "../manning.ts";
import type { Fault } from "../rule-set.ts";
import { checkLoad, passengersOf } from "../voyage/lading.ts";
import type { Book } from "./book-schema.ts";
import { muster } from "./muster.ts";
import type { SettledShip } from "./ship-schema.ts";

export function checkShip(book: Book, ship: SettledShip): Fault[] {
  const aboard = muster(book, ship);
  const { type } = aboard;
  const faults = aboard.troops > type["deck-space"] ? [overcrowding(ship, aboard, type["deck-space"])] : [];
  function refuse(key: keyof SettledShip, message: string): void {
    faults.push({ keys: [key], message });
  }

  for (const key of ["hands", "officers"] as const) {
    const most = Math.max(type[`most-${key}`], key === "hands" ? type.minimum : type.officers);
    const count = ship[key] ?? 0;
    if (count > most)
      refuse(
        key,
        `a ${ship.type} carries at most ${most} ${key}, not ${count}; take off ${count - most}, or give it stats: { most-${key}: ${count} }`,
      );
  }
  faults.push(...checkLoad(book, ship, aboard.people, type.hold));
  const berths = Math.max(0, type["deck-space"] - aboard.troops);
  if (passengersOf(ship) > berths)
    refuse("passengers", `this ${ship.type} has room for ${berths} passengers, not ${passengersOf(ship)}; take fewer`);
  if (ship.axemen > ship.marines)
    refuse(
      "axemen",
      `axemen come from the marines, and there are ${ship.marines}; give it marines: ${ship.axemen} or more`,
    );
  if (typeof ship.crew === "object" && !Object.values(ship.crew).some((count) => count > 0))
    refuse("crew", "a mixed crew needs someone in at least one band");
  if (aboard.people === 0) refuse("hands", "nobody is aboard; give the vessel some hands");
  return faults;
}
