import type { Battle } from "../../rules/battle.ts";
import type { BattleTrace } from "../../rules/trace.ts";
import type { Sea, Voyager } from "../../rules/voyage/route.ts";
import type { Voyage } from "../../rules/voyage/voyage.ts";
import type { Setup, ShipSetup } from "../../scenario/setup.ts";
import type { VoyageBook } from "../../scenario/voyage/book-schema.ts";
import { conditionsMet } from "../../scenario/voyage/in-play.ts";
import { Slot, trades } from "../../scenario/voyage/outcome.ts";
import type { VoyagePlan } from "../../scenario/voyage/voyage-plan.ts";
import { Cast } from "../cast.ts";
import { fleetGauges } from "../engagement/witness.ts";
import { StoryWriter } from "../story-writer.ts";
import { hearingOnly, type Watcher, type Witness } from "../witness.ts";
import { counted, number } from "../words.ts";
import type { Desk } from "./log-keeper.ts";

/** Who tells a rule set's voyages, and the fights on them. */
export interface Tellers<
  Spec extends ShipSetup,
  Ship extends Voyager,
  Fight extends Battle<Ship>,
  Trip extends Voyage<Ship>,
> {
  keeper(desk: Desk<Spec, Ship>): NonNullable<Trip["trace"]> & { readonly verdict: string };
  narrator(cast: Cast<Spec, Ship>, story: StoryWriter): Fight["trace"];
}

/** `book` gives the tables besides those for weather and encounters. */
export function voyageWitness<
  Spec extends ShipSetup,
  Ship extends Voyager,
  Fight extends Battle<Ship>,
  Waters extends Sea,
  Trip extends Voyage<Ship, Waters>,
>(
  setup: Setup<VoyageBook, Spec>,
  plan: VoyagePlan<Spec, Ship, Fight, Waters, Trip>,
  book: Pick<Witness, "tables" | "rowSays">,
  tellers: Tellers<Spec, Ship, Fight, Trip>,
): Witness {
  const { voyage, battle, outcome } = plan;
  const { convoy, shared } = voyage;
  const fleet = plan.launcher.fleet.name;
  const seas = conditionsMet(setup).map(plan.seaway.sea);
  let listening: Watcher | undefined;
  let rounds = 0;

  function listen(watcher: Watcher): void {
    const { consults, step } = watcher;
    const turnEnds = (): void => {
      if (voyage.turn % shared.turnsADay === 0 || !voyage.going) step();
    };
    const battleEnds = (): void => {
      rounds += battle.round * (battle.first.size + battle.second.size);
    };
    voyage.trace = hearingOnly<NonNullable<Trip["trace"]>>({ consults, setsOut: step, turnEnds } as never);
    battle.trace = hearingOnly<BattleTrace<Ship>>({ consults, battleEnds });
    listening = watcher;
  }

  return {
    rowSays: book.rowSays,
    tables: [
      ...seas.flatMap(({ winds }) => winds.columns.flatMap(({ table }) => table ?? [])),
      ...seas.map(({ lookout }) => lookout.table),
      ...book.tables,
    ],
    clock: "day",
    gauges: [
      { name: "going", after: "zero", read: () => (voyage.going ? 1 : 0) },
      { name: "arrived", fleet, after: "last", read: () => (voyage.arrived ? voyage.afloat / convoy.size : 0) },
      { name: "miles", fleet, after: "last", read: () => voyage.madeGood },
      ...fleetGauges(fleet, convoy),
    ],

    watch(trial, watcher) {
      if (listening !== watcher) listen(watcher);
      rounds = 0;
      plan.play(trial);
      const result = outcome[Slot.AllArrived] + outcome[Slot.AnyArrived];
      return { result, length: voyage.days, work: voyage.turn * convoy.size + rounds };
    },

    tell(trial) {
      const story = new StoryWriter();
      listening = battle.trace = undefined;
      plan.prepare(trial);
      const keeper = tellers.keeper({
        book: setup.book,
        cast: new Cast([plan.launcher], [convoy]),
        story,
        tellFight() {
          battle.trace = tellers.narrator(new Cast([plan.launcher, plan.enemy], battle.sides), story);
          return plan.enemy.fleet.name;
        },
      });
      voyage.trace = keeper;
      plan.sail();
      const profit = outcome[Slot.Profit];
      story.chapter("The end of the voyage");
      story.say(keeper.verdict);
      if (outcome[Slot.Deaths] > 0) story.say(`${counted(outcome[Slot.Deaths], "person")} died`);
      if (trades(setup)) story.say(`the voyage ${profit < 0 ? "loses" : "makes"} ${number(Math.abs(profit))} gp`);
      return story.finish(trial, keeper.verdict);
    },
  };
}
