import type { Dice } from "../../dice/dice.ts";
import type { Battery, ShipPlan } from "./ship-plan.ts";

/** Shots that are gathered into volleys. */
export class Pool {
  incendiary = false;
  /** This round's shots, the sum of their THAC0s, and what earlier rounds left over. */
  shots = 0;
  thac0s = 0;
  spare = 0;

  add(shots: number, thac0: number): void {
    this.shots += shots;
    this.thac0s += shots * thac0;
  }
}

/** A battery's engines as they stand. */
class Engines {
  standing = 0;
  /** The leading engines that have always been fully manned shoot together, and share their count of minutes. */
  private inStep = 0;
  private gathered = 0;
  /** The minutes that each of the others has gathered toward its next shot. */
  private readonly loading: number[] = [];

  constructor(public battery: Battery) {}

  unload(): void {
    this.inStep = this.standing;
    this.gathered = 0;
    while (this.loading.length < this.standing) this.loading.push(0);
  }

  /** The shots that this many men get off in a round. Each man short adds a minute to an engine's shot. */
  work(men: number, minutes: number): number {
    const { crew, minutes: period } = this.battery;
    const stragglers = men === this.inStep * crew ? 0 : this.workStragglers(men, minutes);
    const gathered = this.gathered + minutes;
    const salvos = (gathered / period) | 0;
    this.gathered = gathered - salvos * period;
    return salvos * this.inStep + stragglers;
  }

  private workStragglers(men: number, minutes: number): number {
    const { loading, battery } = this;
    while (this.inStep * battery.crew > men) loading[--this.inStep] = this.gathered;
    let shots = 0;
    for (let engine = this.inStep, left = men - engine * battery.crew; left > 0; engine++, left -= battery.crew) {
      const period = battery.minutes + Math.max(0, battery.crew - left);
      const gathered = loading[engine] + minutes;
      shots += (gathered / period) | 0;
      loading[engine] = gathered % period;
    }
    return shots;
  }

  /** The engines after it move up. */
  remove(engine: number): void {
    const { loading } = this;
    this.standing--;
    for (let at = engine < this.inStep ? --this.inStep : engine; at < this.standing; at++)
      loading[at] = loading[at + 1];
  }
}

/** A ship's engines and its pools of shots. */
export class Armament {
  /** The first `kinds` and the first `pooled` are in use. */
  readonly batteries: Engines[] = [];
  kinds = 0;
  readonly pools: Pool[] = [];
  pooled = 0;
  /** Whether an engine has put shots in a pool this round. */
  gathering = false;
  /** Engines that are whole, and those wrecked this round, which still get their shots off. */
  engines = 0;
  wrecked = 0;

  mount({ batteries, engines, pools }: ShipPlan): void {
    this.engines = engines;
    this.wrecked = 0;
    this.kinds = batteries.length;
    this.pooled = pools.length;
    for (let at = 0; at < batteries.length; at++) {
      if (at === this.batteries.length) this.batteries.push(new Engines(batteries[at]));
      this.batteries[at].battery = batteries[at];
      this.batteries[at].standing = batteries[at].count;
    }
    for (let at = 0; at < pools.length; at++) {
      if (at === this.pools.length) this.pools.push(new Pool());
      this.pools[at].incendiary = pools[at];
    }
  }

  unload(): void {
    for (let at = 0; at < this.kinds; at++) this.batteries[at].unload();
    for (let at = 0; at < this.pooled; at++) this.pools[at].spare = 0;
  }

  wreck(count: number): void {
    const wrecked = Math.min(count, this.engines);
    this.engines -= wrecked;
    this.wrecked += wrecked;
  }

  /** Draws which engine one of the wrecks was, and clears it away. */
  clearWreck(dice: Dice): Battery {
    const { batteries } = this;
    let engine = dice.die(this.engines + this.wrecked--) - 1;
    let at = 0;
    for (; engine >= batteries[at].standing; at++) engine -= batteries[at].standing;
    batteries[at].remove(engine);
    return batteries[at].battery;
  }

  get volatile(): boolean {
    for (let at = 0; at < this.kinds; at++)
      if (this.batteries[at].battery.volatile && this.batteries[at].standing > 0) return true;
    return false;
  }
}
