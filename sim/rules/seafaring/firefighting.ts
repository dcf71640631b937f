import { postFirefighters } from "../fire.ts";
import type { Engagement } from "./engagement.ts";
import type { Ship } from "./ship.ts";

/** Firefighters come from the hands above the skeleton, then the marines, then the archers. */
export function callFirefighters(battle: Engagement, ship: Ship): void {
  const { crew, plan } = ship;
  const wanted = plan.firefighters * ship.burning;
  const hands = Math.min(wanted, Math.max(0, crew.hands - plan.skeleton));
  const marines = Math.min(wanted - hands, crew.marines);
  const archers = Math.min(wanted - hands - marines, crew.archers);
  const changed = hands !== ship.busyHands;
  ship.busyHands = hands;
  ship.busyTroops = marines + archers;
  ship.busyArchers = archers;
  postFirefighters(ship, hands + marines + archers, plan.firefighters);
  if (changed) ship.trim(battle.weather);
}
