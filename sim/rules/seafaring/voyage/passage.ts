import { NEVER } from "../../combatant.ts";
import { glance } from "../../consult.ts";
import { Cause } from "../../ledger.ts";
import { checkAll, keepLookout } from "../../voyage/encounters.ts";
import { Loss, Stage } from "../../voyage/log.ts";
import { giveUp, wreck } from "../../voyage/losses.ts";
import type { Route } from "../../voyage/route.ts";
import { type Outfit, Voyage } from "../../voyage/voyage.ts";
import type { Engagement } from "../engagement.ts";
import { MOVE_POINT, type Weather } from "../rules.ts";
import { seaworthy } from "../seaworthiness.ts";
import type { Ship } from "../ship.ts";
import { type Ocean, type PassageRules, Peril, type Sky } from "./rules.ts";
import type { PassageTrace } from "./trace.ts";

const SAIL_ALONE: Weather = { sail: 1, row: 0 };
const OARS_ALONE: Weather = { sail: 0, row: 1 };

function moveBy(drive: Weather, ship: Ship): number {
  return ship.moveWith(ship.plan.cruising, drive);
}

/** A Seafaring voyage, day by day. */
export class Passage extends Voyage<Ship, Ocean, PassageTrace> {
  declare readonly battle: Engagement;
  /** 1 in an adverse wind, and 0 in a fair one. */
  adverse = 0;
  /** The days for which the convoy will still be lost. */
  lostFor = 0;
  /** The latest day of storm, and the hardest modifier checked against in its spell. */
  private stormyOn = NEVER;
  private weathered = 0;
  /** The day on which landlubbers last came aboard from a long stay ashore. */
  private embarked = 0;
  /** Those saved from wrecks on the open sea, who are aboard the other ships until the next port. */
  private castaways = 0;
  /** What the ships have between them. */
  private chart = false;
  private navigator = false;
  private astrolabe = false;
  /** The least peril that any of them need heed. */
  private checksFrom = Peril.Storm;

  constructor(
    readonly rules: PassageRules,
    battle: Engagement,
    outfit: Outfit,
    route: Route<Ship, Ocean>,
  ) {
    super(rules, battle, outfit, route, 2 * rules.weathers);
  }

  protected weighAnchor(): void {
    this.weather = this.rules.weathers;
    this.stormyOn = NEVER;
    this.lostFor = this.embarked = this.castaways = 0;
  }

  /** A convoy with no chart or no navigator rolls once a voyage, for the most trackless of its waters. */
  plotCourse(): void {
    const { legs } = this.route;
    if (this.legAt > 0) {
      if (legs[this.legAt - 1].stay >= this.rules.landLegs) this.embarked = this.turn;
      if (legs[this.legAt - 1].port) this.castaways = 0;
    } else if (!(this.chart && this.navigator)) {
      let chance = 0;
      for (let at = 0; at < legs.length; at++) chance = Math.max(chance, legs[at].sea.lost);
      this.riskLosingWay(chance);
    }
  }

  playTurn(): void {
    const sky = this.rollWeather();
    if (sky.peril >= this.checksFrom) this.face(sky);
    if (this.stage !== Stage.AtSea) return;
    this.steer(sky);
    if (this.going) keepLookout(this);
  }

  private rollWeather(): Sky {
    const rolled = glance(this.winds, this.weather, this.skies, this.trace);
    this.adverse = rolled & 1;
    this.noteWeather(rolled >> 1);
    return this.rules.skies[rolled >> 1];
  }

  /** With one check a spell, a day that is harder than any before it still calls for its own. */
  private face(sky: Sky): void {
    if (sky.peril === Peril.Storm && !this.rules.checksDaily) {
      const modifier = sky.modifier + this.shelterBonus;
      const checked = this.stormyOn === this.turn - 1 && modifier >= this.weathered;
      this.stormyOn = this.turn;
      if (checked) return;
      this.weathered = modifier;
    }
    checkAll(this, Loss.Weather);
  }

  private get shelterBonus(): number {
    return this.anchored ? this.rules.anchorage : 0;
  }

  check(ship: Ship, cause: number): boolean {
    const sky = this.rules.skies[this.weather];
    if (cause === Loss.Weather && sky.peril === Peril.Rowing && !this.rows(ship)) return true;
    const modifier = (cause === Loss.Weather ? sky.modifier : 0) + this.shelterBonus;
    if (seaworthy(ship, modifier, this.battle.rules, this.dice, this.trace)) return true;
    const { alone } = this;
    wreck(this, ship, cause);
    if (alone) this.drownCastaways();
    return false;
  }

  /** Whether its oars make more miles today than its sail. */
  rows(ship: Ship): boolean {
    if (this.anchored) return false;
    const sky = this.rules.skies[this.weather];
    return moveBy(OARS_ALONE, ship) * sky.row > moveBy(SAIL_ALONE, ship) * (this.adverse ? sky.adverseSail : sky.sail);
  }

  private steer(sky: Sky): void {
    this.run = this.pace[this.weather + this.adverse * this.rules.weathers];
    if (this.lostFor > 0) {
      this.lostFor--;
      this.trace?.wanders();
    } else if (!this.anchored) {
      if (sky.peril === Peril.Storm && this.adverse === 1) this.blowOffCourse();
      else this.makeWay();
    }
  }

  private blowOffCourse(): void {
    this.run *= -this.rules.setback;
    this.makeWay();
    if (this.chart && this.navigator && this.astrolabe) {
      // A voyage of so many days ends on time.
      if (!this.route.timed) this.delay += this.rules.fix;
      this.trace?.takesFix();
    } else {
      this.riskLosingWay(this.leg.sea.lost);
    }
  }

  private riskLosingWay(unaided: number): void {
    const { lostRoll, navigator, daysLost } = this.rules;
    const chance = Math.max(0, unaided + (this.navigator ? navigator : 0));
    const rolled = this.dice.roll(lostRoll);
    if (rolled <= chance) {
      this.astray = 1;
      if (daysLost !== null) this.lostFor = this.dice.roll(daysLost);
    }
    this.trace?.risksLosingWay(rolled, chance);
    if (rolled <= chance && daysLost === null) giveUp(this, Loss.Astray);
  }

  canMove(ship: Ship): boolean {
    return moveBy(SAIL_ALONE, ship) + moveBy(OARS_ALONE, ship) > 0;
  }

  /** Each ship takes the drive that makes it more miles. The paces in an adverse wind follow those in a fair one. */
  setPace(): void {
    const { pace, convoy } = this;
    const { skies, weathers } = this.rules;
    for (let at = 0; at < pace.length; at++) pace[at] = Infinity;
    this.chart = this.navigator = this.astrolabe = false;
    this.checksFrom = Peril.Storm;
    for (let place = 0; place < convoy.size; place++) {
      const ship = convoy.roster[place];
      if (ship.lost) continue;
      const sail = moveBy(SAIL_ALONE, ship) / MOVE_POINT;
      const oars = moveBy(OARS_ALONE, ship) / MOVE_POINT;
      for (let at = 0; at < weathers; at++) {
        const rowed = oars * skies[at].row;
        pace[at] = Math.min(pace[at], Math.max(rowed, sail * skies[at].sail));
        pace[weathers + at] = Math.min(pace[weathers + at], Math.max(rowed, sail * skies[at].adverseSail));
      }
      this.chart ||= ship.plan.chart;
      this.navigator ||= ship.plan.navigator;
      this.astrolabe ||= ship.plan.astrolabe;
      if (oars > 0) this.checksFrom = Peril.Rowing;
    }
  }

  readyToFight(ship: Ship): void {
    const { rules, turn } = this;
    ship.footing = turn - this.embarked > rules.seaLegs ? ship.plan.footing : ship.plan.firstFooting;
    const needs = ship.tired && this.rows(ship) ? rules.easyRowing : rules.rest;
    if (turn > this.foughtIn || this.leg.sea.minutesBetweenChecks >= needs) ship.tired = false;
  }

  refit(ship: Ship): void {
    ship.mend();
  }

  private get farFromLand(): boolean {
    return !this.leg.sea.nearLand && !this.inPort;
  }

  private get alone(): boolean {
    return this.farFromLand && this.afloat === 1;
  }

  private drown(people: number): number {
    if (this.alone) return this.dice.successes(people, this.rules.drowningAlone);
    const drowned = this.dice.successes(people, this.battle.rules.drowning);
    if (this.farFromLand) this.castaways += people - drowned;
    return drowned;
  }

  private drownCastaways(): void {
    const drowned = this.dice.successes(this.castaways, this.rules.drowningAlone);
    this.convoy.ledger.deaths[Cause.Sea] += drowned;
    if (drowned > 0) this.trace?.losesCastaways(drowned);
  }

  drownings(ship: Ship): number {
    return this.drown(ship.crew.people);
  }

  /** In a fight there are always ships near, and passengers have the crew's chance. */
  passengersDrowned(passengers: number, _ship: Ship, inFight: boolean): number {
    return inFight ? this.dice.successes(passengers, this.battle.rules.drowning) : this.drown(passengers);
  }
}
