import type { Ship } from "../../../rules/seafaring/ship.ts";
import type { Passage } from "../../../rules/seafaring/voyage/passage.ts";
import type { PassageTrace } from "../../../rules/seafaring/voyage/trace.ts";
import type { Ship as ShipSpec } from "../../../scenario/seafaring/ship-schema.ts";
import { LogKeeper } from "../../voyage/log-keeper.ts";
import { counted, joined } from "../../words.ts";
import { checkWords } from "../narrator.ts";

/** Tells a Seafaring voyage. */
export class PassageKeeper extends LogKeeper<ShipSpec, Ship, Passage> implements PassageTrace {
  protected introduce(ship: Ship): string {
    const { chart, navigator, astrolabe, seamanship } = ship.plan;
    return joined([
      `${this.desk.cast.specOf(ship).type} of seaworthiness ${ship.seaworthiness}`,
      seamanship && `Seamanship ${seamanship}`,
      chart ? "a chart" : "no chart",
      navigator ? "a navigator" : "no navigator",
      astrolabe && "an astrolabe",
    ]);
  }

  protected describeTurn(weather: string): string {
    const { voyage, ships } = this;
    const rowing = ships.filter((ship) => voyage.rows(ship));
    const oars = rowing.length === ships.length ? "under oars" : `${counted(rowing.length, "ship")} under oars`;
    return joined([weather, voyage.adverse === 1 && "an adverse wind", rowing.length && oars]);
  }

  checks(ship: Ship, rolled: number, needed: number): void {
    this.say(checkWords(this.name(ship), rolled, needed));
  }

  risksLosingWay(rolled: number, chance: number): void {
    const { lostFor } = this.voyage;
    const outcome = rolled > chance ? "the way is kept" : `lost${lostFor > 0 ? ` for ${counted(lostFor, "day")}` : ""}`;
    this.say(`a roll against getting lost, ${rolled} with a chance of ${chance}: ${outcome}`);
  }

  wanders(): void {
    this.note("lost, and no nearer");
  }

  takesFix(): void {
    this.note("the astrolabe gives a fix");
  }
}
