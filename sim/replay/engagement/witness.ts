import type { Battle } from "../../rules/battle.ts";
import type { Combatant } from "../../rules/combatant.ts";
import type { Side } from "../../rules/side.ts";
import type { BattleTrace } from "../../rules/trace.ts";
import type { EngagementPlan } from "../../scenario/engagement/engagement-plan.ts";
import type { ShipSetup } from "../../scenario/setup.ts";
import { Cast } from "../cast.ts";
import { StoryWriter } from "../story-writer.ts";
import { type Gauge, hearingOnly, type Watcher, type Witness } from "../witness.ts";
import type { BattleNarrator } from "./battle-narrator.ts";

function shareLeft<Ship extends Combatant>(
  side: Side<Ship>,
  left: (ship: Ship) => number,
  full: (ship: Ship) => number,
): number {
  let [have, had] = [0, 0];
  for (let at = 0; at < side.size; at++) {
    have += left(side.roster[at]);
    had += full(side.roster[at]);
  }
  return have / had;
}

/** The shares of a fleet's hull, people and ships that are left. */
export function fleetGauges<Ship extends Combatant>(fleet: string, side: Side<Ship>): Gauge[] {
  return [
    {
      name: "hull",
      fleet,
      after: "last",
      read: () =>
        shareLeft(
          side,
          (ship) => ship.hull,
          (ship) => ship.plan.hull,
        ),
    },
    {
      name: "people",
      fleet,
      after: "last",
      read: () =>
        shareLeft(
          side,
          (ship) => ship.crew.people,
          (ship) => ship.plan.people,
        ),
    },
    {
      name: "afloat",
      fleet,
      after: "last",
      read: () =>
        shareLeft(
          side,
          (ship) => (ship.lost ? 0 : 1),
          () => 1,
        ),
    },
  ];
}

/** `narrator` is called once the fleets are launched, and may open the story with the conditions. */
export function engagementWitness<Spec extends ShipSetup, Ship extends Combatant, Fight extends Battle<Ship>>(
  plan: EngagementPlan<Spec, Ship, Fight>,
  book: Pick<Witness, "tables" | "rowSays">,
  narrator: (cast: Cast<Spec, Ship>, story: StoryWriter) => BattleNarrator<Spec, Ship, Fight>,
): Witness {
  const { battle, launchers } = plan;
  const listeners = new WeakMap<Watcher, BattleTrace<Ship>>();
  return {
    ...book,
    clock: "round",
    gauges: [
      { name: "going", after: "zero", read: () => 1 },
      { name: "range", after: "absent", read: () => battle.range },
      ...launchers.flatMap(({ fleet }, at) => fleetGauges(fleet.name, battle.sides[at])),
    ],

    watch(trial, watcher) {
      const { consults, step } = watcher;
      battle.trace =
        listeners.get(watcher) ?? hearingOnly<BattleTrace<Ship>>({ consults, battleBegins: step, roundEnds: step });
      listeners.set(watcher, battle.trace);
      plan.play(trial);
      const result = battle.winner === null ? -1 : battle.sides.indexOf(battle.winner);
      return { result, length: battle.round, work: battle.round * (battle.first.size + battle.second.size) };
    },

    tell(trial) {
      const story = new StoryWriter();
      story.chapter("Before the fight");
      battle.trace = undefined;
      const range = plan.prepare(trial);
      const teller = narrator(new Cast(launchers, battle.sides), story);
      battle.trace = teller;
      battle.fight(range);
      return story.finish(trial, teller.verdict);
    },
  };
}
