import type { Roll } from "../../dice/roll.ts";
import { Combatant, NEVER, type Targeting } from "../combatant.ts";
import { Group } from "../crew.ts";
import type { Cause } from "../ledger.ts";
import { wholePart } from "../rounding.ts";
import { Order, type Tactic } from "../tactic.ts";
import { Armament } from "./armament.ts";
import type { Effect } from "./effect.ts";
import type { Band, Rules, Weather } from "./rules.ts";
import type { Drives, Footing, ShipPlan } from "./ship-plan.ts";

/** Modifiers that last for one round. */
export class Modifiers {
  manoeuvre = 0;
  ram = 0;
  board = 0;
  /** To its own roll for contact. */
  attempt = 0;

  clear(): void {
    this.manoeuvre = this.ram = this.board = this.attempt = 0;
  }
}

/** A Seafaring ship. */
export class Ship extends Combatant<ShipPlan> {
  readonly armament = new Armament();
  footing: Footing = this.plan.footing;
  mast = true;
  oars = true;
  aground = false;
  rammingFactor = 0;
  /** What a wrenching blow has done to its manoeuvre rolls, and left of its Move. */
  wrenched = false;
  wrenchPenalty = 0;
  wrenchedMove = 0.5;
  foundersAt = NEVER;
  surrenders = false;
  shaken = 0;

  /** When its rowers will tire, by the battle's `effort`. */
  tiresAt = NEVER;
  /** Whether it is at emergency move, and for how many minutes it has been. */
  pressing = false;
  pressedFor = 0;

  /** Whether it has an attempt to ram or board still to make this round. */
  keen = false;

  /** Those who stand to their weapons this round, the room for them on deck, and their modifier to hit. */
  archers = 0;
  artillerists = 0;
  firingRoom = 0;
  aim = 0;

  /** What it rolls for position, all but its edge. */
  handlingDie: Roll = this.plan.pursuit;
  handling = 0;
  /** The bonus to its next such roll. */
  edge = 0;
  /** Its last roll for position, and what that did for its shooting in that round. */
  rolledIn = 0;
  rolled = 0;
  toHit = 0;
  readonly now = new Modifiers();
  private readonly next = new Modifiers();
  private modified = false;

  override launch(plan: ShipPlan, tactic: Tactic, targeting: Targeting): void {
    super.launch(plan, tactic, targeting);
    this.armament.mount(plan);
    this.footing = plan.firstFooting;
    this.mend();
  }

  /** Makes good all damage. The dead and the engines are not replaced. */
  mend(): void {
    const { plan } = this;
    this.hull = plan.hull;
    this.crippling = plan.crippling;
    this.mast = plan.sail[0] > 0;
    this.oars = plan.oars[0] > 0;
    this.aground = this.wrenched = false;
    this.rammingFactor = plan.rammingFactor;
    this.foundersAt = NEVER;
    this.wrenchPenalty = 0;
  }

  override clearForAction(advance: number): void {
    super.clearForAction(advance);
    this.armament.unload();
    this.surrenders = this.pressing = this.keen = false;
    this.shaken = this.rolledIn = this.shooters = this.pressedFor = this.edge = 0;
    this.now.clear();
    this.next.clear();
    this.modified = false;
  }

  /** Next round's modifiers, to add to. */
  nextRound(): Modifiers {
    this.modified = true;
    return this.next;
  }

  /** Whether it has fires to fight, or people to call back from fires or grapples. */
  get busy(): boolean {
    return this.burning + this.busyHands + this.busyTroops + this.cutters > 0;
  }

  /** Whether the next round has more to do for it than to move and shoot. */
  get astir(): boolean {
    return this.busy || this.modified || this.awaitsOrders || this.foundersAt !== NEVER || this.plan.emergency !== null;
  }

  /** Next round's modifiers become this round's. */
  turnModifiers(rules: Rules, band: Band): void {
    if (!this.modified) return;
    const { now, next } = this;
    now.manoeuvre = next.manoeuvre;
    now.ram = next.ram;
    now.board = next.board;
    now.attempt = next.attempt;
    this.modified = (next.manoeuvre | next.ram | next.board | next.attempt) !== 0;
    next.clear();
    this.standToHelm(rules, band);
  }

  get rows(): boolean {
    return this.oars && this.crew.rowers > 0;
  }

  /** A ram order becomes a boarding order once the ship has no ram or cannot move. */
  get wantsToBoard(): boolean {
    return this.order === Order.Board || (this.order === Order.Ram && (this.rammingFactor === 0 || this.move === 0));
  }

  get seaworthiness(): number {
    const { plan, atPosts } = this;
    const short = Math.max(0, plan.skeleton - atPosts);
    return plan.seaworthiness + (atPosts < plan.minimum ? plan.underMinimum : 0) + short * plan.eachUnderSkeleton;
  }

  /** Works out Move again, after anything that could have changed it. */
  trim(weather: Weather): void {
    const { plan } = this;
    this.move = this.moveWith(this.pressing && plan.emergency !== null ? plan.emergency : plan, weather);
  }

  moveWith(drives: Drives, weather: Weather): number {
    const { plan, atPosts } = this;
    const manning = atPosts < plan.skeleton ? 2 : atPosts < plan.minimum ? 1 : 0;
    const sailing = this.mast ? drives.sail[manning] * weather.sail : 0;
    const rowing = this.rows ? drives.oars[manning] * weather.row : 0;
    const hindrance = (this.wrenched ? this.wrenchedMove : 1) * (this.crippled ? plan.crippledMove : 1);
    return this.aground || this.crew.hands === 0 ? 0 : (Math.max(sailing, rowing) * hindrance + 0.5) | 0;
  }

  standToHelm(rules: Rules, { close }: Band): void {
    const { plan } = this;
    const fatigue = this.tired ? rules.fatiguePenalty : 0;
    this.handlingDie = !close ? plan.pursuit : this.rows ? plan.oarManoeuvre : plan.sailManoeuvre;
    this.handling = close ? fatigue + plan.crewManoeuvre + this.now.manoeuvre + this.wrenchPenalty : fatigue;
  }

  standToWeapons(): void {
    const { plan, crew } = this;
    this.archers = crew.archers - this.busyArchers;
    this.artillerists = crew.artillerists;
    this.firingRoom = this.cutters === 0 ? plan.firingCap : Math.min(plan.firingCap, this.defenders);
    this.aim = this.footing.toHit + this.shaken;
  }

  /** Breaks the mast or the oars, and kills a share of those who work them. */
  breakDrive(mast: boolean, { share }: Effect, cause: Cause): void {
    if (mast) this.mast = false;
    else this.oars = false;
    const dead = wholePart((mast ? this.crew.sailors : this.crew.rowers) * share);
    this.crew.killHands(mast ? Group.Sailors : Group.Rowers, dead);
    this.mourn(dead, cause);
    this.hurt = this.maimed = true;
  }
}
