import type { Dice } from "../dice/dice.ts";
import type { Drawn } from "../dice/drawn.ts";
import { type Combatant, Targeting } from "../rules/combatant.ts";
import type { Ledger } from "../rules/ledger.ts";
import type { Side } from "../rules/side.ts";
import type { Tactic } from "../rules/tactic.ts";
import { compileTactic } from "./compile-tactic.ts";
import { drawnFrom, drawSites } from "./draws.ts";
import type { FleetSetup, Settled, Setup, ShipSetup, Targeting as WrittenTargeting } from "./setup.ts";

const TARGETING: Record<WrittenTargeting, Targeting> = {
  nearest: Targeting.Nearest,
  weakest: Targeting.Weakest,
  richest: Targeting.Richest,
  spread: Targeting.Spread,
};

/** How a rule set turns a scenario's ship into one that can sail. */
export interface Shipyard<Spec, Ship extends Combatant> {
  compile(spec: Settled<Spec>): Ship["plan"];
  build(plan: Ship["plan"], ledger: Ledger): Ship;
}

interface Orders {
  readonly tactic: Tactic;
  readonly targeting: Targeting;
}

interface Design<Plan> {
  readonly plan: Plan;
  readonly tactic: Tactic | null;
  readonly targeting: Targeting | null;
}

interface Squadron<Plan> {
  readonly count: Drawn<number>;
  readonly design: Drawn<Design<Plan>>;
}

/** One fleet of a scenario, compiled: it makes each trial's draws and puts the ships to sea. */
export class Launcher<Spec extends ShipSetup, Ship extends Combatant> {
  /** Whether it takes any draws. */
  readonly drawn: boolean;
  /** How many ships it has, or null if that is drawn. */
  readonly size: number | null;
  /** The settled ship that each plan was compiled from, for listeners. */
  readonly specs = new WeakMap<Ship["plan"], Settled<Spec> & { readonly name: string }>();
  private readonly orders: Drawn<Orders>;
  private readonly squadrons: Squadron<Ship["plan"]>[];

  constructor(
    readonly fleet: FleetSetup<Spec>,
    tactics: Setup["tactics"],
    private readonly yard: Shipyard<Spec, Ship>,
  ) {
    const counts = fleet.ships.map((ship) => ship.count);
    this.drawn = drawSites(fleet).length > 0;
    this.size = counts.every((count) => typeof count === "number")
      ? counts.reduce((sum, count) => sum + count, 0)
      : null;
    this.orders = drawnFrom({ tactic: fleet.tactic, target: fleet.target }, ({ tactic, target }) => ({
      tactic: compileTactic(tactics, tactic),
      targeting: TARGETING[target],
    }));
    this.squadrons = Array.from(fleet.ships, (ship) => ({
      count: drawnFrom(ship.count, (count) => count | 0),
      design: drawnFrom({ ...ship, count: 1 }, (settled) => {
        const spec = settled as Settled<Spec> & Settled<ShipSetup> & { name: string };
        const plan = yard.compile(spec);
        this.specs.set(plan, spec);
        return {
          plan,
          tactic: spec.tactic === undefined ? null : compileTactic(tactics, spec.tactic),
          targeting: spec.target === undefined ? null : TARGETING[spec.target],
        };
      }),
    }));
  }

  launch(side: Side<Ship>, dice: Dice): void {
    const { roster } = side;
    const orders = this.orders.draw(dice);
    let size = 0;
    let fleeing = 0;
    for (let at = 0; at < this.squadrons.length; at++) {
      const squadron = this.squadrons[at];
      for (let left = squadron.count.draw(dice); left > 0; left--) {
        const design = squadron.design.draw(dice);
        const tactic = design.tactic ?? orders.tactic;
        if (size === roster.length) roster.push(this.yard.build(design.plan, side.ledger));
        roster[size++].launch(design.plan, tactic, design.targeting ?? orders.targeting);
        if (tactic.flees) fleeing++;
      }
    }
    side.size = size;
    // A convoy with an escort that stays to fight has still set out to flee.
    side.runs = fleeing === size || (fleeing > 0 && orders.tactic.flees);
    side.ledger.clear();
  }
}
