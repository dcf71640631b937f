import type { Dice } from "../../dice/dice.ts";
import type { ShipPlan } from "./ship-plan.ts";

/** Shots that are gathered into volleys. */
export class Pool {
  /** This round's shots, the sum of their THAC0s, and what earlier rounds left over. */
  shots = 0;
  thac0s = 0;
  spare = 0;

  add(shots: number, thac0: number): void {
    this.shots += shots;
    this.thac0s += shots * thac0;
  }
}

/** The state of a ship's engines and its pools of shots. */
export class Armament {
  engines = 0;
  /** For each battery, the engines left. */
  readonly standing: number[] = [];
  /** For each engine, the minutes gathered toward its next shot. */
  readonly loading: number[] = [];
  readonly pools: Pool[] = [];

  mount({ batteries, engines, pools }: ShipPlan): void {
    this.engines = engines;
    for (let at = 0; at < batteries.length; at++) this.standing[at] = batteries[at].count;
    while (this.pools.length < pools.length) this.pools.push(new Pool());
  }

  unload({ engines, pools }: ShipPlan): void {
    for (let at = 0; at < engines; at++) this.loading[at] = 0;
    for (let at = 0; at < pools.length; at++) this.pools[at].spare = 0;
  }

  /** Destroys an engine at random, and returns its battery's position. There must be one. */
  destroyOne({ batteries }: ShipPlan, dice: Dice): number {
    const { standing, loading } = this;
    let engine = dice.die(this.engines--) - 1;
    let battery = 0;
    for (; engine >= standing[battery]; battery++) engine -= standing[battery];
    const { offset } = batteries[battery];
    for (standing[battery]--; engine < standing[battery]; engine++)
      loading[offset + engine] = loading[offset + engine + 1];
    return battery;
  }

  hasVolatile({ batteries }: ShipPlan): boolean {
    for (let at = 0; at < batteries.length; at++) if (batteries[at].volatile && this.standing[at] > 0) return true;
    return false;
  }
}
