import type { Dice } from "../../dice/dice.ts";
import { Battle } from "../battle.ts";
import { burnOut, callFirefighters } from "../fire.ts";
import { testGrapples, wholeParty } from "../grapple.ts";
import { melee } from "../melee.ts";
import { beat, countLosses, goDown, reckon, sink, strike } from "../reckoning.ts";
import { manoeuvre } from "../steering.ts";
import { pickTargets } from "../targeting.ts";
import { chase } from "./chase.ts";
import { contact } from "./contact.ts";
import { crewCheck, swim } from "./crew-check.ts";
import { FOOT, type Rules, type Wind } from "./rules.ts";
import { shooting } from "./shooting.ts";
import { type EngagementTrace, Risk } from "./trace.ts";
import { burn, castRepair, makeRepairs } from "./upkeep.ts";
import type { Vessel } from "./vessel.ts";

const YARD = 3 * FOOT;

/** A Sailing fight. The text gives what blows do; the procedure is our own. */
export class Engagement extends Battle<Vessel, EngagementTrace> {
  /** Whether a long fight has watches of its own. On a voyage, its storm checks and repairs are the voyage's. */
  keepsWatches = true;

  constructor(
    readonly rules: Rules,
    dice: Dice,
    public wind: Wind,
  ) {
    super(rules.limits, dice);
  }

  protected ready(vessel: Vessel): void {
    vessel.trim(this.wind);
    countLosses(this, vessel);
  }

  playRound(): boolean {
    this.beginRound();
    if (this.grapples > 0) testGrapples(this);
    if (!this.duel) pickTargets(this);
    manoeuvre(this);
    shooting(this);
    if (this.range === 0) contact(this);
    if (this.grapples > 0) melee(this);
    this.endRound();
    return reckon(this);
  }

  /** Far apart, a round is longer, and a closing vessel stops where the short rounds begin. */
  private beginRound(): void {
    const { rules, ships, count } = this;
    const far = this.range > rules.farBeyond;
    this.minutes = far ? rules.farMinutes : 1;
    this.edge = far ? rules.farBeyond : 0;
    this.round++;
    for (let at = 0; at < count; at++) {
      const vessel = ships[at];
      vessel.shooters = 0;
      if (vessel.burning + vessel.busyHands + vessel.busyTroops > 0 && callFirefighters(vessel)) vessel.trim(this.wind);
      this.giveOrders(vessel);
    }
    this.trace?.roundBegins();
    for (let at = 0; at < count && this.round === 1; at++) {
      if (ships[at].plan.emergency > 1 && ships[at].underWay) this.risk(ships[at], Risk.Sail);
    }
  }

  /** Fires burn, repairs are made, time passes, and each vessel that has suffered takes stock. */
  private endRound(): void {
    const { ships, count, rules, clock, minutes, keepsWatches } = this;
    const stormCheck = keepsWatches && this.wind.storm && (clock % rules.watch) + minutes >= rules.watch;
    for (let at = 0; at < count; at++) {
      const vessel = ships[at];
      for (let minute = 0; minute < minutes && vessel.burning > 0 && !vessel.sinking; minute++) burn(this, vessel);
      if (vessel.halts > 0 && keepsWatches) makeRepairs(this, vessel);
      if (stormCheck && !vessel.sinking) this.risk(vessel, Risk.Storm);
      if (vessel.repairSpells > 0) castRepair(this, vessel);
    }
    this.clock += minutes;
    for (let at = 0; at < count; at++) if (ships[at].hurt) this.takeStock(ships[at]);
    for (let at = 0; at < count && this.grapples > 0 && rules.losesHeart; at++) this.countBoarders(ships[at]);
  }

  private takeStock(vessel: Vessel): void {
    if (vessel.sinking) goDown(this, vessel);
    else if (vessel.crew.people === 0) strike(this, vessel);
    else this.ready(vessel);
    vessel.hurt = false;
  }

  /** A vessel with nobody left to send against an enemy that fights on is beaten. */
  private countBoarders(vessel: Vessel): void {
    const held = vessel.holding;
    if (held === null || held.beaten || held.lost || vessel.beaten || vessel.lost) return;
    if (wholeParty(vessel, held) + vessel.shooters + vessel.burning > 0) return;
    this.trace?.repulsed(vessel);
    beat(this, vessel);
  }

  /** Fires burn until they are out. */
  protected tend(vessel: Vessel): void {
    if (vessel.burning > 0) burnOut(this, vessel, vessel.plan.firefighters);
    vessel.busyHands = 0;
    if (vessel.sinking) sink(this, vessel);
  }

  /** A crew check for a storm or a risky manoeuvre. */
  risk(vessel: Vessel, risk: Risk): void {
    this.trace?.risks(vessel, risk);
    crewCheck(vessel, this.dice, this.trace);
    vessel.trim(this.wind);
  }

  yardsAt(move: number): number {
    return ((move * this.rules.roundsAMinute * this.minutes) / YARD) | 0;
  }

  contest(vessel: Vessel, target: Vessel, range: number): number {
    return chase(this, vessel, target, range);
  }

  blows(vessel: Vessel, attacks: number, enemy: Vessel): number {
    return this.dice.successes(attacks, this.rules.blow.needing(vessel.plan.thac0 - enemy.plan.ac));
  }

  drownings(vessel: Vessel): number {
    return swim(vessel, this.dice);
  }
}
