import type { Table } from "../../dice/table.ts";
import type { Part } from "../../rules/combatant.ts";
import type { Headcount } from "../../rules/crew.ts";
import { Does, type Effect } from "../../rules/seafaring/effect.ts";
import type { Engagement } from "../../rules/seafaring/engagement.ts";
import { MOVE_POINT, SHOT } from "../../rules/seafaring/rules.ts";
import type { Ship } from "../../rules/seafaring/ship.ts";
import type { Battery } from "../../rules/seafaring/ship-plan.ts";
import type { EngagementTrace } from "../../rules/seafaring/trace.ts";
import type { Book } from "../../scenario/seafaring/book-schema.ts";
import type { Ship as ShipSpec } from "../../scenario/seafaring/ship-schema.ts";
import { signed } from "../../words/numbers.ts";
import type { Cast } from "../cast.ts";
import { BattleNarrator } from "../engagement/battle-narrator.ts";
import { headcount } from "../headcount.ts";
import type { StoryWriter } from "../story-writer.ts";
import { writtenRow } from "../witness.ts";
import { counted, joined, number, percent } from "../words.ts";
import { rowTitle } from "./row-words.ts";

const CHANGES: Partial<Record<Does, (amount: number, effect: Effect, ship: Ship) => string>> = {
  [Does.ChangeRam]: (amount, _, ship) => `now has Ramming Factor ${Math.max(0, ship.rammingFactor + amount)}`,
  [Does.Wrench]: (amount, { share }) =>
    `is at ${signed(amount)} to manoeuvre and ${percent(share)} of its Move from now on`,
  [Does.NextManoeuvre]: (amount) => `is at ${signed(amount)} to manoeuvre next round`,
  [Does.NextRam]: (amount) => `is at ${signed(amount)} to ram next round`,
  [Does.NextBoard]: (amount) => `is at ${signed(amount)} to board next round`,
  [Does.Tire]: () => "has tired its rowers",
  [Does.EaseOff]: () => "must ease off",
  [Does.Shake]: (amount) => `attacks at ${amount === 0 ? "no penalty" : signed(amount)}`,
  [Does.RunAground]: () => "runs aground",
  [Does.Founder]: (amount) => `will founder in ${counted(amount, "hour")}`,
  [Does.Sink]: () => "is going down",
};

export function checkWords(ship: string, rolled: number, needed: number): string {
  return `${ship} ${rolled <= needed ? "passes" : "fails"} a seaworthiness check (${rolled} against ${needed})`;
}

/** Tells a Seafaring fight. */
export class SeafaringNarrator extends BattleNarrator<ShipSpec, Ship, Engagement> implements EngagementTrace {
  protected readonly cripplingName = "crippling";
  /** Who was aboard before the latest deaths, to say who they were. */
  private readonly aboard = new Map<Ship, Headcount>();

  constructor(
    battle: Engagement,
    cast: Cast<ShipSpec, Ship>,
    story: StoryWriter,
    private readonly book: Book,
  ) {
    super(battle, cast, story);
  }

  protected introduce(ship: Ship): string {
    const { defaults } = this.book;
    const { type, crew = defaults.crew, bow = defaults.bow, armour = defaults.armour, arrows } = this.cast.specOf(ship);
    return joined(
      [
        `${type} with ${crew} crew, Move ${number(ship.move / MOVE_POINT)}, ${this.state(ship)} (${headcount(ship.crew)})`,
        `AC ${ship.plan.ac}${armour === "none" ? "" : ` with troops in ${armour}`}`,
        ship.crew.archers && `${bow}${arrows === "fire" ? " with fire arrows" : ""}`,
        ...ship.plan.batteries.map(
          (battery, at) => `${ship.armament.batteries[at].standing} × ${this.engineName(ship, battery)}`,
        ),
      ],
      "; ",
    );
  }

  protected rowTitle(table: Table<unknown>, rolls: string): string | undefined {
    return rowTitle(writtenRow(this.book, table, rolls));
  }

  private engineName(ship: Ship, battery: Battery): string {
    const mounted = Object.entries(this.cast.specOf(ship).engines).filter(([, { count }]) => count > 0);
    return mounted[ship.plan.batteries.indexOf(battery)][0];
  }

  private dead(ship: Ship): string {
    const dead = headcount(this.aboard.get(ship) ?? ship.plan.muster, ship.crew);
    this.aboard.set(ship, { ...ship.crew });
    return dead || "nobody";
  }

  override battleBegins(): void {
    const [weather] = Object.entries(this.book.weather).find(([, kind]) => kind === this.battle.weather) ?? [];
    this.story.say(`the weather is ${weather}, ${this.battle.nearLand ? "near land" : "far from land"}`);
    super.battleBegins();
  }

  override roundBegins(): void {
    super.roundBegins();
    for (const ship of this.battle.ships.slice(0, this.battle.count)) this.aboard.set(ship, { ...ship.crew });
  }

  checks(ship: Ship, rolled: number, needed: number): void {
    this.story.also(checkWords(this.name(ship), rolled, needed));
  }

  tires(ship: Ship): void {
    this.story.say(
      `the rowers of ${this.name(ship)} fail a fatigue check, for ${signed(this.battle.rules.fatiguePenalty)} on its rolls`,
    );
  }

  presses(ship: Ship): void {
    this.story.say(`${this.name(ship)} is at emergency move, ${number(ship.move / MOVE_POINT)}`);
  }

  contests(ship: Ship, target: Ship, winner: Ship | null, doubled: boolean, yards: number): void {
    const die = this.battle.band.close ? "manoeuvre" : "pursuit";
    this.story.say(`${die} rolls, ${ship.rolled} for ${this.name(ship)} and ${target.rolled} for ${this.name(target)}`);
    const how = ship.rolled === target.rolled ? "is faster" : doubled ? "wins by double" : "wins";
    this.story.also(
      winner === null ? "a tie, at equal speed" : `${this.name(winner)} ${how} and may gain ${counted(yards, "yard")}`,
    );
  }

  shootsEngines(ship: Ship, target: Ship, battery: Battery, shots: number, needed: number, hits: number): void {
    this.story.say(
      `${this.name(ship)} looses ${counted(shots, `${this.engineName(ship, battery)} shot`)} at ${this.name(target)}, needing ${needed}`,
    );
    this.story.also(counted(hits, "hit"));
  }

  shootsVolleys(
    ship: Ship,
    target: Ship,
    incendiary: boolean,
    shots: number,
    volleys: number,
    needed: number,
    hits: number,
  ): void {
    const aim = incendiary ? this.name(target) : `the crew of ${this.name(target)}`;
    this.story.say(
      `${this.name(ship)} looses ${counted(shots / SHOT, incendiary ? "incendiary shot" : "shot")} at ${aim}`,
    );
    this.story.also(
      volleys === 0
        ? "too few yet for an attack roll"
        : `${counted(volleys, "attack roll")} needing ${needed}, ${counted(hits, "hit")}`,
    );
  }

  damaged(ship: Ship, part: Part, damage: number): void {
    this.story.also(`${damage} ${this.partName(part)} damage to ${this.name(ship)}`);
  }

  killed(ship: Ship): void {
    this.story.also(`${this.dead(ship)} killed`);
  }

  engineDestroyed(ship: Ship, battery: Battery): void {
    this.story.say(`${this.name(ship)} has lost a ${this.engineName(ship, battery)}`);
  }

  driveBroken(ship: Ship, mast: boolean): void {
    this.story.also(`${this.name(ship)} loses its ${mast ? "mast" : "oars"}, with ${this.dead(ship)} killed`);
  }

  affected(ship: Ship, effect: Effect, amount: number): void {
    const change = CHANGES[effect.does]?.(amount, effect, ship);
    if (change) this.story.also(`${this.name(ship)} ${change}`);
  }

  rams(ship: Ship, target: Ship): void {
    this.story.say(`${this.name(ship)} rams ${this.name(target)}`);
  }

  boards(ship: Ship, target: Ship, party: number, against: number): void {
    this.story.say(
      `${this.name(ship)} throws grapples at ${this.name(target)}, with a party of ${party} against ${against}`,
    );
  }

  crosses(ship: Ship, ready: number, across: number): void {
    this.story.say(`${this.name(ship)} ${across > 0 ? "sends" : "holds back"} ${counted(ready, "boarder")}`);
  }

  testsMorale(ship: Ship): void {
    this.story.say(`the crew of ${this.name(ship)} test their morale`);
  }

  mends(ship: Ship, beached: boolean): void {
    this.story.say(`${this.name(ship)} is foundering, and ${beached ? "is beached" : "its crew try to patch it"}`);
  }
}
