import type { Dice } from "../dice/dice.ts";
import { Crew, type Group, type Headcount } from "./crew.ts";
import type { Fire } from "./fire.ts";
import type { Cause, Ledger } from "./ledger.ts";
import { Order, standingOrder, type Tactic } from "./tactic.ts";

/** Later than any round or minute and farther than any range, yet still a small integer to V8. */
export const NEVER = 2 ** 29;

export enum Part {
  Hull,
  /** Masts, rigging and oars. */
  Crippling,
}

export enum Fate {
  Afloat,
  Escaped,
  Sunk,
  Struck,
  /** Left behind on a voyage. */
  Abandoned,
}

export enum Targeting {
  Nearest,
  Weakest,
  Richest,
  Spread,
}

export enum Grip {
  Partial,
  Full,
  /** Boarders have crossed. */
  Melee,
}

export enum Boarders {
  SpareHands,
  Troops,
  All,
}

/** What every rulebook's compiled ship has. */
export interface CombatantPlan {
  readonly muster: Headcount;
  readonly people: number;
  readonly hull: number;
  readonly crippling: number;
  readonly standOff: number;
  readonly cost: number;
  readonly skeleton: number;
  readonly boarders: Boarders;
  readonly cutters: number;
  readonly firefighters: number;
  /** It is beaten with this much left, or less. */
  readonly beatenAtHull: number;
  readonly beatenAtPeople: number;
}

const HOLD = standingOrder(Order.Hold);

/** A ship as both rulebooks see it in a fight. It is made once, and launched anew for each trial. */
export abstract class Combatant<Plan extends CombatantPlan = CombatantPlan> {
  readonly crew = new Crew();
  hull = 0;
  crippling = 0;
  fate = Fate.Afloat;
  tired = false;
  /** Whether it has suffered since the last reckoning. */
  hurt = false;
  /** Whether that was more than lost points: something that can change how it moves or shoots. */
  maimed = false;
  /** The first `burning` are alight. The rest wait to be used again. */
  readonly fires: Fire[] = [];
  burning = 0;

  /** Those set on fires for this round. */
  busyHands = 0;
  busyTroops = 0;
  busyArchers = 0;
  shooters = 0;
  cutters = 0;

  tactic = HOLD;
  targeting = Targeting.Nearest;
  order = Order.Hold;
  wantedRange = 0;
  /** Whether its order must be thought about again. */
  awaitsOrders = true;
  beatenIn = NEVER;
  /** In whatever unit the battle's `yardsAt` takes. 0 is immobile. */
  move = 0;

  /** Yards toward the enemy's side of the line, now and before it last steered. */
  advance = 0;
  advanceBefore = 0;
  steeredIn = 0;
  nearest: this = this;
  target: this = this;
  /** How many enemies mean to reach it, or have reached it this round. */
  contacts = 0;
  sortKey = 0;

  /** The ship that it has grappled, and how firmly. */
  holding: this | null = null;
  grip = Grip.Partial;
  /** How many grapples it is in at either end, how many of those are full, and how many have come to melee. */
  grapples = 0;
  fullGrapples = 0;
  melees = 0;
  /** This round's melee: its boarders on the other deck, the decks it fights on, those served so far, and its dead. */
  across = 0;
  fronts = 0;
  frontsManned = 0;
  fallen = 0;

  constructor(
    public plan: Plan,
    readonly ledger: Ledger,
  ) {}

  get beaten(): boolean {
    return this.beatenIn !== NEVER;
  }

  get lost(): boolean {
    return this.fate >= Fate.Sunk;
  }

  get sinking(): boolean {
    return this.hull === 0;
  }

  get crippled(): boolean {
    return this.crippling === 0;
  }

  get underWay(): boolean {
    return this.move > 0 && this.order !== Order.Hold && this.grapples === 0;
  }

  get seeksContact(): boolean {
    return this.order <= Order.Ram;
  }

  /** The enemy that it is grappled with, or else the nearest. */
  get adversary(): this {
    return this.grapples > 0 ? this.target : this.nearest;
  }

  get atPosts(): number {
    return Math.max(0, this.crew.hands - this.busyHands);
  }

  /** Everyone who is neither fighting a fire nor cutting grapples. */
  get defenders(): number {
    return Math.max(0, this.crew.people - this.busyHands - this.busyTroops - this.cutters);
  }

  get freeTroops(): number {
    return Math.max(0, this.crew.troops - this.busyTroops - this.shooters);
  }

  get party(): number {
    const { boarders, skeleton } = this.plan;
    const spareHands = boarders === Boarders.SpareHands ? Math.max(0, this.atPosts - skeleton) : 0;
    const others = boarders === Boarders.All ? this.atPosts + this.crew.officers : spareHands;
    return Math.min(this.freeTroops + others, this.defenders);
  }

  rangeTo(enemy: Combatant): number {
    return Math.abs(this.advance + enemy.advance);
  }

  /** Makes it whole and fully manned. */
  launch(plan: Plan, tactic: Tactic, targeting: Targeting): void {
    this.plan = plan;
    this.tactic = tactic;
    this.targeting = targeting;
    this.crew.embark(plan.muster);
    this.hull = plan.hull;
    this.crippling = plan.crippling;
    this.fate = Fate.Afloat;
    this.tired = false;
    this.busyHands = 0;
  }

  /** Forgets the last fight, but keeps its damage and its losses. */
  clearForAction(advance: number): void {
    this.fate = Fate.Afloat;
    this.advance = advance;
    this.hurt = this.maimed = false;
    this.awaitsOrders = true;
    this.beatenIn = NEVER;
    this.holding = null;
    this.burning = this.steeredIn = this.grapples = this.fullGrapples = this.melees = this.across = 0;
    this.busyHands = this.busyTroops = this.busyArchers = this.cutters = 0;
  }

  obey(order: Order): void {
    this.order = order;
    this.wantedRange = order === Order.Flee ? NEVER : order === Order.Shoot ? this.plan.standOff : 0;
  }

  suffer(part: Part, damage: number, cause: Cause): void {
    if (damage <= 0) return;
    this.hurt = true;
    if (part === Part.Crippling) {
      this.crippling = Math.max(0, this.crippling - damage);
      if (this.crippled) this.maimed = true;
    } else {
      const lost = Math.min(damage, this.hull);
      this.hull -= lost;
      this.ledger.hull[cause] += lost;
    }
  }

  kill(group: Group, count: number, cause: Cause, dice: Dice): void {
    const dead = Math.min(count, this.crew.people);
    for (let each = 0; each < dead; each++) this.crew.killOne(group, dice);
    this.mourn(dead, cause);
  }

  killInRanks(count: number, cause: Cause): void {
    const dead = Math.min(count, this.crew.people);
    this.crew.killInRanks(dead);
    this.mourn(dead, cause);
  }

  protected mourn(dead: number, cause: Cause): void {
    this.ledger.deaths[cause] += dead;
    if (dead > 0) this.hurt = this.maimed = true;
  }

  abstract get wantsToBoard(): boolean;
}
