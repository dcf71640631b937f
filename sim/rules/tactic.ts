import type { Battle } from "./battle.ts";
import type { Combatant } from "./combatant.ts";

export enum Order {
  Board,
  Ram,
  Shoot,
  Flee,
  Hold,
}

export enum Gauge {
  Range,
  Round,
  Minutes,
  Grappled,
  Hull,
  Crippling,
  People,
  Fires,
  Tired,
}

/** Holds when the gauge is below, at or above `value`, as the flags allow. */
export interface Test {
  readonly gauge: Gauge;
  readonly enemy: boolean;
  /** Whether `value` is a percentage of what the ship set out with. */
  readonly percent: boolean;
  readonly value: number;
  readonly below: boolean;
  readonly at: boolean;
  readonly above: boolean;
}

export interface Line {
  readonly when: readonly Test[];
  readonly order: Order;
}

function reading<Ship extends Combatant>(gauge: Gauge, ship: Ship, battle: Battle<Ship>): number {
  switch (gauge) {
    case Gauge.Range:
      return ship.rangeTo(ship.adversary);
    case Gauge.Round:
      return battle.round;
    case Gauge.Minutes:
      return battle.clock;
    case Gauge.Grappled:
      return ship.grapples > 0 ? 1 : 0;
    case Gauge.Hull:
      return ship.hull;
    case Gauge.Crippling:
      return ship.crippling;
    case Gauge.People:
      return ship.crew.people;
    case Gauge.Fires:
      return ship.burning;
    case Gauge.Tired:
      return ship.tired ? 1 : 0;
  }
}

function fullReading(gauge: Gauge, { plan }: Combatant): number {
  return gauge === Gauge.Hull ? plan.hull : gauge === Gauge.Crippling ? plan.crippling : plan.people;
}

function holds<Ship extends Combatant>(when: readonly Test[], ship: Ship, battle: Battle<Ship>): boolean {
  for (let at = 0; at < when.length; at++) {
    const test = when[at];
    const subject = test.enemy ? ship.adversary : ship;
    const value = reading(test.gauge, subject, battle);
    const excess = test.percent ? value * 100 - test.value * fullReading(test.gauge, subject) : value - test.value;
    if (!(excess < 0 ? test.below : excess > 0 ? test.above : test.at)) return false;
  }
  return true;
}

/** The first line that holds gives the order. With none, the ship holds. */
export class Tactic {
  /** Whether the first line always holds, so that the order never changes. */
  readonly standing: boolean;
  /** Whether it can only ever flee. */
  readonly flees: boolean;

  constructor(private readonly lines: readonly Line[]) {
    const last = lines.findIndex((line) => line.when.length === 0);
    this.standing = last === 0;
    this.flees = last >= 0 && lines.slice(0, last + 1).every((line) => line.order === Order.Flee);
  }

  orderFor<Ship extends Combatant>(ship: Ship, battle: Battle<Ship>): Order {
    for (let at = 0; at < this.lines.length; at++) {
      if (holds(this.lines[at].when, ship, battle)) return this.lines[at].order;
    }
    return Order.Hold;
  }
}

export function standingOrder(order: Order): Tactic {
  return new Tactic([{ when: [], order }]);
}
