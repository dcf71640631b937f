import type { Table } from "../../dice/table.ts";
import { Fate, NEVER } from "../../rules/combatant.ts";
import { Loss } from "../../rules/voyage/log.ts";
import type { Voyager } from "../../rules/voyage/route.ts";
import type { VoyageTrace } from "../../rules/voyage/trace.ts";
import type { Voyage } from "../../rules/voyage/voyage.ts";
import type { ShipSetup } from "../../scenario/setup.ts";
import type { VoyageBook } from "../../scenario/voyage/book-schema.ts";
import { LOSSES } from "../../scenario/voyage/names.ts";
import type { Cast } from "../cast.ts";
import type { StoryWriter } from "../story-writer.ts";
import { counted, joined, number } from "../words.ts";

/** What a log is kept with. */
export interface Desk<Spec extends ShipSetup, Ship extends Voyager> {
  readonly book: VoyageBook;
  readonly cast: Cast<Spec, Ship>;
  readonly story: StoryWriter;
  /** Has the fight that is about to begin told in the story. Returns the enemy's name. */
  tellFight(): string;
}

/** Tells a voyage under any rulebook, as a ship's log. */
export abstract class LogKeeper<Spec extends ShipSetup, Ship extends Voyager, Trip extends Voyage<Ship>>
  implements VoyageTrace<Ship>
{
  /** The latest roll on a table. */
  protected rolled: number | undefined;
  /** What the ships are making their checks against. */
  protected peril = "";
  /** The rolls for the meetings that are still to be told. */
  private readonly sighted: number[] = [];
  /** Whether the turn's own sentence is still the last. */
  private open = false;
  private day = 0;
  private failure: string | undefined;

  constructor(
    protected readonly voyage: Trip,
    protected readonly desk: Desk<Spec, Ship>,
  ) {}

  /** What a ship is, after its name. */
  protected abstract introduce(ship: Ship): string;
  /** Opens a turn's sentence. `weather` has its name and its roll. */
  protected abstract describeTurn(weather: string): string;

  /** What a leg is sailed in. */
  protected describeSea(): string {
    return `${this.voyage.leg.sea.waters} waters`;
  }

  /** What was rolled for the turn's weather. */
  protected describeRoll(rolled: number): string {
    return `${rolled}`;
  }

  protected name(ship: Ship): string {
    return this.desk.cast.nameOf(ship);
  }

  protected get ships(): Ship[] {
    const { roster, size } = this.voyage.convoy;
    return roster.slice(0, size).filter((ship) => !ship.lost);
  }

  protected say(sentence: string): void {
    this.desk.story.say(sentence);
    this.open = false;
  }

  /** Adds to the turn's sentence, unless something has been said since. */
  protected note(clause: string): void {
    if (this.open) this.desk.story.also(clause);
    else this.say(clause);
  }

  private encounter(kind: number): string {
    return Object.keys(this.desk.book.encounters)[kind];
  }

  private cause(cause: number): string {
    return LOSSES[cause]?.[1] ?? `lost to ${this.encounter(cause - Loss.Encounter)} encounters`;
  }

  get verdict(): string {
    const { arrived, afloat, convoy, days, log, route, madeGood } = this.voyage;
    const time = counted(days, "day");
    const causes = [...log.losses].flatMap((ships, cause) =>
      ships === 0 ? [] : `${convoy.size > 1 ? `${number(ships)} ` : ""}${this.cause(cause)}`,
    );
    const who =
      convoy.size === 1 ? this.name(convoy.roster[0]) : `${arrived ? afloat : "none"} of ${convoy.size} ships`;
    const verb = convoy.size > 1 && afloat > 1 ? "" : "s";
    if (!arrived) {
      const fails = convoy.size === 1 ? "never arrives" : "arrives";
      return `${who} ${fails}: ${this.failure ?? joined(causes)}${days > 0 ? `, after ${time}` : ""}`;
    }
    const end = route.timed
      ? `come${verb} through ${time} and ${counted(madeGood, "mile")}`
      : `arrive${verb} in ${time}`;
    return `${who} ${end}${causes.length > 0 ? `, with ${joined(causes)}` : ""}`;
  }

  consults(table: Table<unknown>, rolled: number): void {
    const chart = this.voyage.lookout.table;
    if (table !== chart) this.rolled = rolled;
    else if (chart.at(rolled).result < this.voyage.shared.encounters) this.sighted.push(rolled);
  }

  setsOut(): void {
    this.desk.story.chapter("Setting out");
    for (const ship of this.ships) {
      const { cargo, stores, holdPassengers, cabinPassengers } = ship.plan.lading;
      this.say(this.name(ship));
      this.desk.story.also(
        joined([
          this.introduce(ship),
          `${counted(ship.crew.people, "person")} aboard`,
          holdPassengers + cabinPassengers && counted(holdPassengers + cabinPassengers, "passenger"),
          cargo && `${counted(cargo, "ton")} of cargo`,
          stores !== NEVER && `stores for ${counted(stores, "day")}`,
        ]),
      );
    }
  }

  legBegins(): void {
    const { route, leg, legAt, shared } = this.voyage;
    const length = route.timed ? counted(route.turns / shared.turnsADay, "day") : counted(leg.miles, "mile");
    this.say(`${route.legs.length > 1 ? `leg ${legAt + 1}` : "the voyage"} is ${length} in ${this.describeSea()}`);
  }

  turnBegins(): void {
    const { turn, shared, weather, inPort, anchored } = this.voyage;
    const day = Math.ceil(turn / shared.turnsADay);
    if (day !== this.day) this.desk.story.chapter(`Day ${day}${inPort ? ", in port" : ""}`);
    this.day = day;
    const roll = this.rolled === undefined ? "" : ` (${this.describeRoll(this.rolled)})`;
    this.say(this.describeTurn(Object.keys(this.desk.book.weather)[weather] + roll));
    this.open = true;
    if (anchored && !inPort) this.note("lying at anchor");
  }

  runs(miles: number): void {
    const { goal, madeGood, route, landfall } = this.voyage;
    const left = goal - madeGood;
    const ended = landfall
      ? `of which ${number(miles + left)} reach port`
      : `${number(-left)} of them past the leg's end`;
    const position = route.timed ? `${number(madeGood)} in all` : left > 0 ? `${number(left)} to go` : ended;
    const run = miles < 0 ? `blown back ${counted(-miles, "mile")}` : `a run of ${counted(miles, "mile")}`;
    this.note(miles === 0 ? "no way made" : joined([run, position]));
  }

  meets(kind: number, played: boolean): void {
    const name = this.encounter(kind);
    const unplayed = !played && this.desk.book.encounters[name].hostile ? ", counted but not played" : "";
    this.note(`a meeting with ${name} (${this.sighted.shift()})${unplayed}`);
  }

  facesPeril(cause: number): void {
    this.peril = cause === Loss.Weather ? "storm" : this.encounter(cause - Loss.Encounter);
  }

  fightBegins(): void {
    this.desk.story.chapter(`Day ${this.day}: a fight with ${this.desk.tellFight()}`);
    this.open = false;
  }

  fightEnds(): void {
    this.voyage.battle.trace = undefined;
    this.desk.story.chapter(`Day ${this.day}, after the fight`);
  }

  loses(ship: Ship, drowned: number): void {
    if (ship.fate === Fate.Sunk) this.say(`${this.name(ship)} sinks, with ${counted(drowned, "person")} drowned`);
    else this.say(`${this.name(ship)} cannot move, and is abandoned`);
  }

  losesPassengers(ship: Ship, drowned: number): void {
    this.say(`${counted(drowned, "passenger")} drowned with ${this.name(ship)}`);
  }

  storesRunOut(): void {
    this.say("the stores run out");
  }

  makesPort(): void {
    this.say(`port is reached, for a stay of ${counted(this.voyage.leg.stay, "day")}`);
  }

  refits(ship: Ship): void {
    this.say(`${this.name(ship)} is made sound again`);
  }

  givesUp(cause: number): void {
    const { route, afloat, convoy } = this.voyage;
    const why =
      cause >= Loss.Encounter
        ? "beaten, and turned back"
        : cause === Loss.NoWay
          ? "unable to make way in any weather that can come"
          : `${this.cause(cause)}${route.aimless ? ", having set out with no plan" : ""}`;
    if (afloat === convoy.size) this.failure = why;
    this.say(`the voyage ends here: ${why}`);
  }

  turnEnds(): void {
    this.rolled = undefined;
  }
}
