import { Fate, NEVER } from "../combatant.ts";
import { Cause } from "../ledger.ts";
import { sink } from "../reckoning.ts";
import { Loss, Stage } from "./log.ts";
import type { Voyager } from "./route.ts";
import type { Voyage } from "./voyage.ts";

/** Returns how many drowned. Passengers keep below in a fight, so only the sea takes them. */
export function drownPassengers<Ship extends Voyager>(voyage: Voyage<Ship>, ship: Ship, inFight: boolean): number {
  const { holdPassengers, cabinPassengers } = ship.plan.lading;
  if (holdPassengers + cabinPassengers === 0) return 0;
  const drowned = voyage.passengersDrowned(holdPassengers + cabinPassengers, ship, inFight);
  ship.ledger.deaths[Cause.Sea] += drowned;
  return drowned;
}

export function countLoss<Ship extends Voyager>(voyage: Voyage<Ship>, cause: number): void {
  voyage.log.losses[cause]++;
  if (--voyage.afloat === 0) voyage.stage = Stage.Failed;
}

/** Sinks a ship outside a fight. The convoy must be mustered afterwards. */
export function wreck<Ship extends Voyager>(voyage: Voyage<Ship>, ship: Ship, cause: number): void {
  const drowned = voyage.drownings(ship);
  sink(voyage.battle, ship, drowned);
  const passengers = drownPassengers(voyage, ship, false);
  voyage.trace?.loses(ship, drowned + passengers);
  countLoss(voyage, cause);
}

/** After any harm: abandons the ships that can no longer move, and finds the pace of the rest. */
export function muster<Ship extends Voyager>(voyage: Voyage<Ship>, cause: number): void {
  if (!voyage.going) return;
  const { roster, size } = voyage.convoy;
  voyage.altered = true;
  voyage.stores = NEVER;
  for (let at = 0; at < size; at++) {
    const ship = roster[at];
    if (ship.lost) continue;
    if (voyage.canMove(ship)) {
      voyage.stores = Math.min(voyage.stores, ship.plan.lading.stores);
      continue;
    }
    ship.fate = Fate.Abandoned;
    voyage.trace?.loses(ship, 0);
    countLoss(voyage, cause);
  }
  if (!voyage.going) return;
  voyage.setPace();
  giveUpIfStuck(voyage);
}

/** Ends the voyage with its ships still afloat. */
export function giveUp<Ship extends Voyager>(voyage: Voyage<Ship>, cause: number): void {
  voyage.log.losses[cause] += voyage.afloat;
  voyage.stage = Stage.Failed;
  if (cause === Loss.Astray) voyage.astray = 1;
  voyage.trace?.givesUp(cause);
}

/** A convoy that makes no way in any weather that can come would never end its leg. */
export function giveUpIfStuck<Ship extends Voyager>(voyage: Voyage<Ship>): void {
  const { sea, sheltersFrom } = voyage.leg;
  if (voyage.route.timed || voyage.madeGood >= voyage.goal) return;
  for (let at = 0; at < sea.possible.length; at++) {
    if (sea.possible[at] < sheltersFrom && voyage.pace[sea.possible[at]] > 0) return;
  }
  giveUp(voyage, Loss.NoWay);
}
