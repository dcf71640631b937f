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

  protected override describeSea(): string {
    return `${super.describeSea()}, in ${this.voyage.leg.sea.season}`;
  }

  /** Weather that must follow another kind is not always what the table says. */
  protected override describeRoll(rolled: number): string {
    const { winds, weather } = this.voyage;
    const written = winds.columns[0].table?.at(rolled).result;
    const name = Object.keys(this.desk.book.weather)[weather];
    return written === name ? `${rolled}` : `${rolled} is ${written} only after a day of ${name}`;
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

  losesCastaways(drowned: number): void {
    this.say(`with no ship left, the sea takes ${counted(drowned, "person")} saved from earlier wrecks`);
  }

  takesFix(): void {
    this.note("the astrolabe gives a fix");
  }
}
