import type { Odds } from "../dice/odds.ts";
import type { Roll } from "../dice/roll.ts";
import type { Battle } from "./battle.ts";
import { type Combatant, Part } from "./combatant.ts";
import { Cause } from "./ledger.ts";

export interface FireSize {
  readonly die: Roll;
  /** The odds of putting it out in one try, by the number of firefighters. */
  readonly dousedBy: readonly Odds[];
  readonly next: FireSize | null;
}

export class Fire {
  burns = Part.Hull;
  fighters = 0;
  startedIn = 0;

  constructor(public size: FireSize) {}

  /** Larger fires are fought first, and hull fires before others. */
  get urgency(): number {
    return 2 * this.size.die.max - this.burns;
  }
}

/** A fire deals its die in damage, and grows on a maximum. */
function burn<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship, fire: Fire): void {
  const { size } = fire;
  const damage = battle.dice.roll(size.die);
  ship.suffer(fire.burns, damage, Cause.Fire);
  if (damage === size.die.max && size.next !== null) fire.size = size.next;
  battle.trace?.fireBurns(ship, fire, size, damage);
}

export function ignite<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship, burns: Part, size: FireSize): void {
  if (ship.burning === ship.fires.length) ship.fires.push(new Fire(size));
  const fire = ship.fires[ship.burning++];
  fire.size = size;
  fire.burns = burns;
  fire.fighters = 0;
  fire.startedIn = battle.round;
  burn(battle, ship, fire);
}

/** Shares out `people`, up to `each` a fire, the most urgent first. */
function postFirefighters({ fires, burning }: Combatant, people: number, each: number): void {
  // With enough for all, the order does not matter.
  for (let next = 1; next < burning && people < each * burning; next++) {
    const fire = fires[next];
    let at = next;
    for (; at > 0 && fires[at - 1].urgency < fire.urgency; at--) fires[at] = fires[at - 1];
    fires[at] = fire;
  }
  for (let at = 0; at < burning; at++) fires[at].fighters = Math.max(0, Math.min(each, people - at * each));
}

/** They come from the hands above the skeleton, then marines, then archers. Returns whether the hands changed. */
export function callFirefighters(ship: Combatant): boolean {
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
  return changed;
}

function putOut(ship: Combatant, at: number): void {
  const { fires } = ship;
  const fire = fires[at];
  fires[at] = fires[--ship.burning];
  fires[ship.burning] = fire;
}

/** Each fire from an earlier round burns, and only then can be fought. */
export function fightFires<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship): void {
  for (let at = ship.burning - 1; at >= 0; at--) {
    const fire = ship.fires[at];
    if (fire.startedIn === battle.round) continue;
    burn(battle, ship, fire);
    const doused = fire.fighters > 0 && battle.dice.chance(fire.size.dousedBy[fire.fighters]);
    battle.trace?.fireFought(ship, fire, doused);
    if (doused) putOut(ship, at);
  }
}

/** After a fight everyone is free to help, and a fire with nothing left to burn dies down. */
export function burnOut<Ship extends Combatant>(battle: Battle<Ship>, ship: Ship, each: number): void {
  for (let at = 0; at < ship.burning; at++) ship.fires[at].startedIn = 0;
  while (ship.burning > 0 && !ship.sinking) {
    postFirefighters(ship, ship.crew.people, each);
    fightFires(battle, ship);
    for (let at = ship.burning - 1; at >= 0 && ship.crippled; at--) {
      if (ship.fires[at].burns === Part.Crippling) putOut(ship, at);
    }
  }
  ship.burning = 0;
}
