import type { Dice } from "../dice/dice.ts";
import { CERTAIN } from "../dice/odds.ts";
import { type Combatant, Fate } from "./combatant.ts";
import { getAway } from "./reckoning.ts";
import { Side } from "./side.ts";
import { Order } from "./tactic.ts";
import { faceGrapples, sight } from "./targeting.ts";
import type { BattleTrace } from "./trace.ts";
import { decide, Ending } from "./verdict.ts";

export interface Limits {
  /** How long a fight can last. */
  readonly minutes: number;
  /** How many enemies a ship can be in contact with. */
  readonly contacts: number;
  /** How many can attack one opponent in a melee. */
  readonly attackersEach: number;
  /** The chances of breaking a grapple. */
  readonly grapples: {
    readonly outOf: number;
    readonly full: number;
    readonly partial: number;
    readonly cuttersAPoint: number;
    readonly most: number;
  };
}

/** Two fleets of any size on a line. A rulebook gives the round; the fleets' comings and goings are the same in all. */
export abstract class Battle<Ship extends Combatant, Listener extends BattleTrace<Ship> = BattleTrace<Ship>> {
  /** As the scenario lists them, and in the order in which they are served in this fight. */
  readonly sides = [new Side<Ship>(), new Side<Ship>()] as const;
  first = this.sides[0];
  second = this.sides[1];
  /** The first `count` are in action: the first side's, then the second's. */
  readonly ships: Ship[] = [];
  count = 0;
  /** The same ships as the sides take turns (A, B, B, A), so that neither claims every place alongside. */
  readonly turns: Ship[] = [];

  round = 0;
  /** Minutes gone before this round, and this round's length. */
  clock = 0;
  minutes = 0;
  /** Yards between the nearest hostile pair. */
  range = 0;
  /** No range may shrink below this in this round. */
  edge = 0;
  horizon = 0;
  escapeWins = true;
  grapples = 0;

  winner: Side<Ship> | null = null;
  ending = Ending.Time;
  trace: Listener | undefined = undefined;

  constructor(
    readonly limits: Limits,
    readonly dice: Dice,
  ) {}

  /** Whether each ship has just the one enemy to think of. */
  get duel(): boolean {
    return this.count === 2;
  }

  sideOf(ship: Ship): Side<Ship> {
    return ship.ledger === this.first.ledger ? this.first : this.second;
  }

  /** Fights it out between the ships on each side's roster that are not lost. Each side must have one. */
  fight(range: number): void {
    this.begin(range);
    let goesOn = true;
    while (goesOn) {
      goesOn = this.playRound();
      this.trace?.roundEnds();
    }
    this.end();
  }

  begin(range: number): void {
    const { sides } = this;
    // In a crowd someone must be served first, so a coin decides, and the order of listing changes no odds.
    const swap = sides[0].size + sides[1].size > 2 && this.dice.chance(CERTAIN / 2);
    this.first = sides[swap ? 1 : 0];
    this.second = sides[swap ? 0 : 1];
    this.round = this.clock = this.count = this.grapples = 0;
    this.join(this.first, 0);
    this.join(this.second, 0 - range);
    this.regroup();
    for (let at = 0; at < this.count; at++) this.ready(this.ships[at]);
    this.trace?.battleBegins();
  }

  private join(side: Side<Ship>, advance: number): void {
    side.clearForAction();
    for (let at = 0; at < side.size; at++) {
      const ship = side.roster[at];
      if (ship.lost) continue;
      ship.clearForAction(advance);
      this.ships[this.count++] = ship;
      side.count++;
    }
    side.joined = side.count;
  }

  /** Drops the ships that have left, and finds each of the rest an enemy. */
  regroup(): void {
    const { ships, count, first, second } = this;
    first.line.clear();
    second.line.clear();
    this.count = 0;
    for (let at = 0; at < count; at++) {
      const ship = ships[at];
      if (ship.fate !== Fate.Afloat) continue;
      ships[this.count++] = ship;
      this.sideOf(ship).line.add(ship);
    }
    first.offset = 0;
    second.offset = first.count;
    this.takeTurns();
    this.range = sight(first, second);
    for (let at = 0; at < this.count; at++) ships[at].target = ships[at].nearest;
    if (this.grapples > 0) faceGrapples(this);
  }

  private takeTurns(): void {
    const { ships, count, turns } = this;
    const firsts = this.second.offset;
    const pairs = Math.min(firsts, count - firsts);
    for (let place = 0; place < pairs; place++) {
      turns[2 * place] = ships[place & 1 ? firsts + place : place];
      turns[2 * place + 1] = ships[place & 1 ? place : firsts + place];
    }
    for (let turn = 2 * pairs; turn < count; turn++) turns[turn] = ships[firsts > pairs ? turn - pairs : turn];
  }

  takeRange(): void {
    this.range = this.duel ? this.ships[0].rangeTo(this.ships[1]) : sight(this.first, this.second);
    this.trace?.manoeuvred();
  }

  /** A beaten ship flees. */
  protected giveOrders(ship: Ship): void {
    if (!ship.awaitsOrders) return;
    ship.awaitsOrders = !ship.beaten && !ship.tactic.standing;
    ship.obey(ship.beaten ? Order.Flee : ship.tactic.orderFor(ship, this));
  }

  end(): void {
    const { ships, count, first, second } = this;
    decide(this);
    for (let at = 0; at < count && !first.out && !second.out; at++) {
      const ship = ships[at];
      if (ship.fate === Fate.Afloat && (ship.order === Order.Flee || ship.beaten)) getAway(this, ship);
    }
    this.trace?.decided();
    this.tendAll(first);
    this.tendAll(second);
    this.trace?.battleEnds();
  }

  private tendAll({ roster, size }: Side<Ship>): void {
    for (let at = 0; at < size; at++) if (roster[at].fate !== Fate.Sunk) this.tend(roster[at]);
  }

  /** Works out a ship's Move and heart as the fight begins. */
  protected abstract ready(ship: Ship): void;
  /** Returns whether the fight goes on. */
  abstract playRound(): boolean;
  /** What becomes of a ship that is still afloat after the fight. */
  protected abstract tend(ship: Ship): void;
  /** The whole yards that a Move covers in this round. */
  abstract yardsAt(move: number): number;
  /** The new range between two ships under way that want it to go different ways. */
  abstract contest(ship: Ship, target: Ship, range: number): number;
  /** How many of the enemy fall to this many attacks in a melee. */
  abstract blows(ship: Ship, attacks: number, enemy: Ship): number;
  /** How many drown as this ship sinks. */
  abstract drownings(ship: Ship): number;
}
