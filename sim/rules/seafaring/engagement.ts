import type { Dice } from "../../dice/dice.ts";
import type { Roll } from "../../dice/roll.ts";
import { Battle } from "../battle.ts";
import { NEVER } from "../combatant.ts";
import { burnOut, callFirefighters, fightFires } from "../fire.ts";
import { testGrapples } from "../grapple.ts";
import type { Cause } from "../ledger.ts";
import { melee } from "../melee.ts";
import { countLosses, goDown, reckon, sink, strike } from "../reckoning.ts";
import { manoeuvre } from "../steering.ts";
import { pickTargets } from "../targeting.ts";
import { strikeBlows } from "./boarding.ts";
import { rollOff } from "./chase.ts";
import { contact } from "./contact.ts";
import type { Effects } from "./effect.ts";
import { press, row, strain } from "./exertion.ts";
import { Hit } from "./hit.ts";
import { testMorale } from "./morale.ts";
import { type Band, MOVE_POINT, type Rules, type Weather } from "./rules.ts";
import { seaworthy } from "./seaworthiness.ts";
import type { Ship } from "./ship.ts";
import { shooting } from "./shooting.ts";
import type { EngagementTrace } from "./trace.ts";

/** A Seafaring fight. */
export class Engagement extends Battle<Ship, EngagementTrace> {
  band: Band;
  nearLand = false;
  /** The first `scored` are this round's hits, waiting to land. */
  readonly hits: Hit[] = [];
  scored = 0;

  constructor(
    readonly rules: Rules,
    dice: Dice,
    public weather: Weather,
  ) {
    super(rules.limits, dice);
    this.band = rules.far;
  }

  protected ready(ship: Ship): void {
    ship.trim(this.weather);
    countLosses(this, ship);
  }

  playRound(): boolean {
    this.beginRound();
    if (this.grapples > 0) testGrapples(this);
    if (!this.duel) pickTargets(this);
    this.exert();
    manoeuvre(this);
    shooting(this);
    if (this.range === 0 && this.band.close) contact(this);
    if (this.grapples > 0) melee(this);
    this.endRound();
    return reckon(this);
  }

  /** The range at the start sets the round's length. Firefighters and orders stand for all of it. */
  private beginRound(): void {
    const { rules, range, ships, count } = this;
    const band = range <= rules.close.upTo ? rules.close : range <= rules.middle.upTo ? rules.middle : rules.far;
    this.band = band;
    this.minutes = band.minutes;
    this.edge = band.edge;
    this.round++;
    for (let at = 0; at < count; at++) {
      const ship = ships[at];
      ship.beginRound();
      if (ship.burning + ship.busyHands + ship.busyTroops > 0 && callFirefighters(ship)) ship.trim(this.weather);
      this.giveOrders(ship);
    }
    this.trace?.roundBegins();
  }

  private exert(): void {
    const { ships, count } = this;
    for (let at = 0; at < count; at++) {
      const ship = ships[at];
      if (ship.grapples === 0) {
        ship.cutters = 0;
        if (ship.rows && !ship.tired) row(this, ship);
      }
      if (ship.plan.emergency !== null) press(this, ship);
    }
  }

  /** Fires burn, time passes, and each ship that has suffered takes stock. */
  private endRound(): void {
    const { ships, count, rules } = this;
    const burns = rules.fireByMinutes ? this.minutes : 1;
    for (let at = 0; at < count; at++) {
      const ship = ships[at];
      if (ship.pressing) strain(this, ship);
      for (let burn = 0; burn < burns && ship.burning > 0; burn++) fightFires(this, ship);
    }
    if (rules.moraleDice !== null) testMorale(this, rules.moraleDice);
    this.clock += this.minutes;
    for (let at = 0; at < count; at++) {
      const ship = ships[at];
      if (ship.hurt || this.clock >= ship.foundersAt) this.takeStock(ship);
    }
  }

  private takeStock(ship: Ship): void {
    ship.hurt = false;
    if (ship.sinking || this.clock >= ship.foundersAt) goDown(this, ship);
    else if (ship.crew.people === 0 || ship.surrenders) strike(this, ship);
    else this.ready(ship);
  }

  /** Fires burn until they are out, and a holed ship is beached, patched or lost. */
  protected tend(ship: Ship): void {
    if (ship.burning > 0) burnOut(this, ship, ship.plan.firefighters);
    ship.busyHands = 0;
    ship.pressing = false;
    const holed = ship.foundersAt !== NEVER && !ship.sinking;
    ship.foundersAt = NEVER;
    if (holed) this.trace?.mends(ship, this.nearLand);
    if (holed && this.nearLand) ship.aground = true;
    else if (ship.sinking || (holed && !seaworthy(ship, 0, this.rules, this.dice, this.trace))) sink(this, ship);
  }

  /** A spare record for a blow that lands at once. */
  blow(attacker: Ship, target: Ship, cause: Cause): Hit {
    if (this.scored === this.hits.length) this.hits.push(new Hit(attacker, target));
    const hit = this.hits[this.scored];
    hit.attacker = attacker;
    hit.target = target;
    hit.cause = cause;
    hit.weapon = null;
    return hit;
  }

  /** Notes hits that will land once every ship has shot. */
  score(attacker: Ship, target: Ship, cause: Cause, count: number, effects: Effects, weapon: Roll | null): void {
    const hit = this.blow(attacker, target, cause);
    hit.count = count;
    hit.effects = effects;
    hit.weapon = weapon;
    this.scored++;
  }

  yardsAt(move: number): number {
    return ((move * this.band.yards) / MOVE_POINT) | 0;
  }

  contest(ship: Ship, target: Ship, range: number): number {
    return rollOff(this, ship, target, range);
  }

  blows(ship: Ship, attacks: number, enemy: Ship): number {
    return strikeBlows(this, ship, attacks, enemy);
  }

  drownings(ship: Ship): number {
    return this.dice.successes(ship.crew.people, this.rules.drowning);
  }
}
