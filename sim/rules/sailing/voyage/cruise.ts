import { NEVER } from "../../combatant.ts";
import { glance } from "../../consult.ts";
import { checkAll, keepLookout } from "../../voyage/encounters.ts";
import { Loss } from "../../voyage/log.ts";
import { wreck } from "../../voyage/losses.ts";
import type { Route, Sea } from "../../voyage/route.ts";
import { type Outfit, Voyage } from "../../voyage/voyage.ts";
import { crewCheck, swim } from "../crew-check.ts";
import type { Engagement } from "../engagement.ts";
import type { Vessel } from "../vessel.ts";
import type { CruiseRules } from "./rules.ts";
import type { CruiseTrace } from "./trace.ts";

const PERCENT = 100;
/** By the margin of failure, from -100. A branch on so fresh a roll would cost more than the rest of the watch. */
const ON_COURSE = Float64Array.from({ length: 2 * PERCENT + 1 }, (_, at) => Math.min(1, 2 - at / PERCENT));

/** A Sailing voyage, watch by watch. */
export class Cruise extends Voyage<Vessel, Sea, CruiseTrace> {
  /** The latest watch in which the crews faced a storm. */
  private stormyIn = NEVER;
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
    battle: Engagement,
    outfit: Outfit,
    route: Route<Vessel, Sea>,
  ) {
    super(rules, battle, outfit, route, rules.weathers);
    battle.keepsWatches = false;
  }

  protected weighAnchor(): void {
    this.weather = this.rules.weathers;
    this.stormyIn = NEVER;
    this.regularFix = 1;
    this.halts = 0;
  }

  /** A new leg is a change of course. */
  plotCourse(): void {
    this.nextFix = this.turn + 1;
  }

  playTurn(): void {
    const wind = glance(this.winds, this.weather, this.skies, this.trace);
    this.noteWeather(wind);
    if (this.inPort) {
      if (this.halts > 0) this.repair();
    } else {
      keepLookout(this);
      if (!this.going) return;
      if (this.turn >= this.nextFix) this.navigate();
      this.steer();
    }
    if (this.rules.storms[wind] === 1) this.rideOut();
  }

  /** The margin of a failure is the percentage of the miles that are wasted until the next roll. */
  private navigate(): void {
    const rolled = this.dice.die(this.rules.navigationDie);
    const margin = rolled - this.navigation;
    this.onCourse = ON_COURSE[margin + PERCENT];
    this.astray |= (0 - margin) >>> 31;
    while (this.regularFix <= this.turn) this.regularFix += this.rules.navigatesEvery;
    this.nextFix = this.regularFix;
    this.trace?.navigates(rolled, this.navigation);
  }

  private steer(): void {
    if (this.halts > 0) {
      this.repair();
    } else if (!this.anchored) {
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
    if (this.anchored || this.landfall) return;
    if (this.rules.checksEachWatch || this.stormyIn !== this.turn - 1) checkAll(this, Loss.Weather);
    this.stormyIn = this.turn;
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
    let first = true;
    this.navigation = this.halts = 0;
    for (let at = 0; at < convoy.size; at++) {
      const vessel = convoy.roster[at];
      if (vessel.lost) continue;
      const { miles, masts, navigation } = vessel.plan;
      const rate = (vessel.speed * vessel.masts) / masts;
      for (let wind = 0; wind < pace.length; wind++) {
        if (first || miles[wind] * rate < pace[wind]) pace[wind] = miles[wind] * rate;
      }
      first = false;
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
