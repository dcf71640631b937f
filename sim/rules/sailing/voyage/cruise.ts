import type { Table } from "../../../dice/table.ts";
import type { Battle } from "../../battle.ts";
import { consult } from "../../consult.ts";
import { checkAll, keepLookout } from "../../voyage/encounters.ts";
import { Loss } from "../../voyage/log.ts";
import { wreck } from "../../voyage/losses.ts";
import type { Route } from "../../voyage/route.ts";
import { type Outfit, Voyage } from "../../voyage/voyage.ts";
import { crewCheck, swim } from "../crew-check.ts";
import type { Wind } from "../rules.ts";
import type { Vessel } from "../vessel.ts";
import type { CruiseRules, Waters } from "./rules.ts";
import type { CruiseTrace } from "./trace.ts";

const PERCENT = 100;

/** A Sailing voyage, watch by watch. */
export class Cruise extends Voyage<Vessel, Waters, CruiseTrace> {
  /** The column on which the next wind is rolled. */
  private column: Table<Wind>;
  /** Whether the crews have made their one check for this storm. */
  private weathered = false;
  /** The best navigator's skill, and the share of the miles sailed that the last roll left on course. */
  private navigation = 0;
  private onCourse = 0.5;
  /** The watch of the next regular navigation roll, and of the next roll of any kind. */
  private regularFix = 0;
  private nextFix = 0;
  /** The watches until every vessel has made its repairs. */
  private halts = 0;

  constructor(
    readonly rules: CruiseRules,
    battle: Battle<Vessel>,
    outfit: Outfit,
    route: Route<Vessel, Waters>,
  ) {
    super(rules, battle, outfit, route, rules.weathers);
    this.column = rules.firstWind;
  }

  protected weighAnchor(): void {
    this.column = this.rules.firstWind;
    this.weathered = false;
    this.regularFix = 1;
    this.halts = 0;
  }

  /** A new leg is a change of course. */
  plotCourse(): void {
    this.nextFix = this.turn + 1;
  }

  playTurn(): void {
    const wind = this.leg.sea.named ?? consult(this.column, 0, this.skies, this.trace);
    this.column = this.rules.windAfter[wind.index];
    this.noteWeather(wind.index);
    if (this.inPort) {
      if (this.halts > 0) this.repair();
    } else {
      keepLookout(this);
      if (!this.going) return;
      if (this.turn >= this.nextFix) this.navigate();
      this.steer();
    }
    if (wind.storm) this.rideOut();
    else this.weathered = false;
  }

  /** The margin of a failure is the percentage of the miles that are wasted until the next roll. */
  private navigate(): void {
    const rolled = this.dice.roll(this.rules.navigationRoll);
    const margin = Math.max(0, Math.min(rolled - this.navigation, PERCENT));
    this.onCourse = 1 - margin / PERCENT;
    this.astray ||= margin > 0;
    while (this.regularFix <= this.turn) this.regularFix += this.rules.navigatesEvery;
    this.nextFix = this.regularFix;
    this.trace?.navigates(rolled, this.navigation);
  }

  private steer(): void {
    if (this.halts > 0) {
      this.repair();
    } else if (this.anchored) {
      this.trace?.shelters();
    } else {
      this.run = this.pace[this.weather] * this.onCourse;
      this.makeWay();
    }
  }

  /** The vessels make their repairs side by side. */
  private repair(): void {
    const { roster, size } = this.convoy;
    for (let at = 0; at < size; at++) if (roster[at].halts > 0) roster[at].halts--;
    this.halts--;
    this.trace?.repairs();
  }

  /** A storm calls for crew checks, halted or not, unless the convoy lies at anchor or has just made port. */
  private rideOut(): void {
    if (this.weathered || this.anchored || this.landfall) return;
    this.weathered = !this.rules.checksEachWatch;
    checkAll(this, Loss.Weather);
  }

  check(vessel: Vessel, cause: number): boolean {
    const { harmless } = crewCheck(vessel, this.dice, this.trace);
    if (vessel.sinking) wreck(this, vessel, cause);
    return harmless;
  }

  canMove({ masts, speed, crew }: Vessel): boolean {
    return masts > 0 && speed > 0 && crew.hands > 0;
  }

  /** A vessel's miles go by the speed that mishaps have left it, and by the share of its masts that stand. */
  setPace(): void {
    const { pace, convoy } = this;
    for (let wind = 0; wind < pace.length; wind++) pace[wind] = Infinity;
    this.navigation = this.halts = 0;
    for (let at = 0; at < convoy.size; at++) {
      const vessel = convoy.roster[at];
      if (vessel.lost) continue;
      const { miles, masts, navigation } = vessel.plan;
      const rate = (vessel.speed * vessel.masts) / masts;
      for (let wind = 0; wind < pace.length; wind++)
        if (miles[wind] * rate < pace[wind]) pace[wind] = miles[wind] * rate;
      this.navigation = Math.max(this.navigation, navigation);
      this.halts = Math.max(this.halts, vessel.halts);
    }
  }

  readyToFight(): void {}

  refit(vessel: Vessel): void {
    vessel.refit();
  }

  drownings(vessel: Vessel): number {
    return swim(vessel, this.dice);
  }

  passengersDrowned(passengers: number, vessel: Vessel): number {
    return this.dice.successes(passengers, vessel.plan.drowning);
  }
}
