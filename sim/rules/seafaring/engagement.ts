import type { Dice } from "../../dice/dice.ts";
import { Battle } from "../battle.ts";
import { NEVER } from "../combatant.ts";
import { burnOut, callFirefighters, fightFires } from "../fire.ts";
import { testGrapples } from "../grapple.ts";
import { melee } from "../melee.ts";
import { countLosses, goDown, reckon, sink, strike } from "../reckoning.ts";
import { manoeuvre } from "../steering.ts";
import { pickTargets } from "../targeting.ts";
import { strikeBlows } from "./boarding.ts";
import { rollOff } from "./chase.ts";
import { contact } from "./contact.ts";
import { crowdSail, manOars, strain, tireRowers } from "./exertion.ts";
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
  readonly hit = new Hit();
  /** Rounds or minutes of rowing so far, and the soonest that any rowers can tire. */
  effort = 0;
  nextTiring = NEVER;
  /** The longest range of any weapon in the fight. */
  private reach = -1;
  private emergencies = false;
  /** Whether any ship needs more than to move and shoot. While none does, a round skips its other steps. */
  astir = true;
  /** Whether a shot has told this round. */
  bloodied = false;

  constructor(
    readonly rules: Rules,
    dice: Dice,
    public weather: Weather,
  ) {
    super(rules.limits, dice);
    this.band = rules.far;
    this.minutes = rules.far.minutes;
    this.edge = rules.far.edge;
  }

  override begin(range: number): void {
    this.effort = 0;
    this.nextTiring = NEVER;
    this.reach = -1;
    this.emergencies = false;
    this.astir = true;
    super.begin(range);
  }

  protected ready(ship: Ship): void {
    this.reach = Math.max(this.reach, ship.plan.reach);
    this.emergencies ||= ship.plan.emergency !== null;
    manOars(this, ship);
    this.refit(ship);
    countLosses(this, ship);
  }

  /** Works out again all that goes by a ship's damage and its people. */
  refit(ship: Ship): void {
    ship.maimed = false;
    ship.trim(this.weather);
    ship.standToHelm(this.rules, this.band);
    ship.standToWeapons();
  }

  playRound(): boolean {
    this.setBand();
    if (this.astir) this.prepareShips();
    this.trace?.roundBegins();
    if (this.grapples > 0) this.tugAtGrapples();
    if (!this.duel) pickTargets(this);
    const effort = this.rules.fatigueByMinutes ? this.minutes : 1;
    this.effort += effort;
    if (this.effort >= this.nextTiring || this.grapples > 0) tireRowers(this, effort);
    if (this.emergencies) crowdSail(this);
    manoeuvre(this);
    if (this.range <= this.reach) shooting(this);
    if (this.range === 0 && this.band.close) contact(this);
    if (this.grapples > 0) melee(this);
    if (this.astir) this.burnAndStrain();
    if (this.astir || this.bloodied) this.countCost();
    this.clock += this.minutes;
    return reckon(this);
  }

  /** The range at the start sets the round's length. */
  private setBand(): void {
    const { rules, range } = this;
    const band = range <= rules.close.upTo ? rules.close : range <= rules.middle.upTo ? rules.middle : rules.far;
    this.round++;
    if (band === this.band) return;
    this.band = band;
    this.minutes = band.minutes;
    this.edge = band.edge;
    for (let at = 0; at < this.count; at++) this.ships[at].standToHelm(rules, band);
  }

  /** Firefighters and orders stand for the whole round. */
  private prepareShips(): void {
    const { ships, count } = this;
    this.astir = false;
    for (let at = 0; at < count; at++) {
      const ship = ships[at];
      ship.turnModifiers(this.rules, this.band);
      if (ship.busy) {
        ship.cutters = 0;
        if (callFirefighters(ship)) ship.trim(this.weather);
        ship.standToWeapons();
      }
      this.giveOrders(ship);
      if (ship.astir) this.astir = true;
    }
  }

  private tugAtGrapples(): void {
    this.astir = true;
    testGrapples(this);
    for (let at = 0; at < this.count; at++) if (this.ships[at].cutters > 0) this.ships[at].standToWeapons();
  }

  private burnAndStrain(): void {
    const { ships, count } = this;
    const burns = this.rules.fireByMinutes ? this.minutes : 1;
    for (let at = 0; at < count; at++) {
      const ship = ships[at];
      if (ship.pressing) strain(this, ship);
      for (let burn = 0; burn < burns && ship.burning > 0; burn++) fightFires(this, ship);
    }
  }

  /** Each ship that has suffered takes stock. */
  private countCost(): void {
    const { ships, count, rules } = this;
    this.bloodied = false;
    if (rules.moraleDice !== null) testMorale(this, rules.moraleDice);
    for (let at = 0; at < count; at++) {
      const ship = ships[at];
      const founders = this.clock + this.minutes >= ship.foundersAt;
      if (ship.hurt || founders) this.takeStock(ship, founders);
    }
  }

  private takeStock(ship: Ship, founders: boolean): void {
    ship.hurt = false;
    while (ship.armament.wrecked > 0) {
      const battery = ship.armament.clearWreck(this.dice);
      this.trace?.engineDestroyed(ship, battery);
    }
    if (ship.sinking || founders) {
      goDown(this, ship);
    } else if (ship.crew.people === 0 || ship.surrenders) {
      strike(this, ship);
    } else {
      if (ship.maimed) this.refit(ship);
      countLosses(this, ship);
      if (ship.burning > 0 || ship.awaitsOrders) this.astir = true;
    }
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
