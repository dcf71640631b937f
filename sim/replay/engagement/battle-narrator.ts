import type { Table } from "../../dice/table.ts";
import type { Battle } from "../../rules/battle.ts";
import { type Combatant, Fate, Part } from "../../rules/combatant.ts";
import type { Fire, FireSize } from "../../rules/fire.ts";
import type { Side } from "../../rules/side.ts";
import { Order } from "../../rules/tactic.ts";
import type { BattleTrace } from "../../rules/trace.ts";
import { Ending } from "../../rules/verdict.ts";
import type { ShipSetup } from "../../scenario/setup.ts";
import { signed } from "../../words/numbers.ts";
import type { Cast } from "../cast.ts";
import type { StoryWriter } from "../story-writer.ts";
import { counted, duration, joined, number } from "../words.ts";

/** In the order of `Order`, and of `Ending`. */
const ORDERS = ["closes to board", "closes to ram", "stands off to shoot", "flees", "holds its position"];
const ENDINGS = [
  "by sinking the enemy",
  "in a boarding fight",
  "by surrender",
  "by driving the enemy off",
  "by getting away",
  "with both sides lost",
  "with the fleets parting",
  "at the time limit",
];

function tableName({ path }: Table<unknown>): string {
  return path.slice(path.indexOf(".") + 1);
}

/** Ships, hull points and people. */
function lossesOf<Ship extends Combatant>({ roster, size, ledger }: Side<Ship>): number[] {
  const sum = (byCause: Int32Array): number => byCause.reduce((total, part) => total + part, 0);
  return [roster.slice(0, size).filter((ship) => ship.lost).length, sum(ledger.hull), sum(ledger.deaths)];
}

/** Tells what happens in a fight under any rulebook. */
export abstract class BattleNarrator<Spec extends ShipSetup, Ship extends Combatant, Fight extends Battle<Ship>>
  implements BattleTrace<Ship>
{
  private readonly lastSaid = new Map<Ship, { order?: number; state?: string }>();
  private lastRange = 0;
  /** A convoy brings the losses of its voyage so far. */
  private lostBefore: number[][] = [];

  constructor(
    protected readonly battle: Fight,
    protected readonly cast: Cast<Spec, Ship>,
    protected readonly story: StoryWriter,
  ) {}

  /** What a ship is and carries, after its name. */
  protected abstract introduce(ship: Ship): string;
  /** What the rulebook calls a ship's masts and oars when it counts their damage. */
  protected abstract readonly cripplingName: string;
  /** What a row says that the calls after it will not. */
  protected abstract rowTitle(table: Table<unknown>, rolls: string): string | undefined;

  protected name(ship: Ship): string {
    return this.cast.nameOf(ship);
  }

  protected partName(part: Part): string {
    return part === Part.Hull ? "hull" : this.cripplingName;
  }

  private get inAction(): Ship[] {
    return this.battle.sides.flatMap((side) =>
      side.roster.slice(0, side.size).filter((ship) => ship.fate === Fate.Afloat),
    );
  }

  protected state(ship: Ship): string {
    const { plan } = ship;
    return joined([
      `hull ${ship.hull} of ${plan.hull}`,
      ship.crippling < plan.crippling && `${this.cripplingName} ${ship.crippling} of ${plan.crippling}`,
      `${ship.crew.people} of ${plan.people} aboard`,
      ship.burning && `${counted(ship.burning, "fire")} burning`,
      ship.move === 0 && "immobile",
    ]);
  }

  get verdict(): string {
    const { winner, ending, round, clock } = this.battle;
    const length = `after ${counted(round, "round")} (${duration(clock)})`;
    const result = winner === null ? "a draw" : `a win for ${this.cast.fleetOf(winner)}`;
    return `${result}${ending >= Ending.BothOut ? "," : ""} ${ENDINGS[ending]}, ${length}`;
  }

  consults(table: Table<unknown>, rolled: number, modifier: number): void {
    const total = modifier === 0 ? `${rolled}` : `${rolled} ${signed(modifier)} = ${rolled + modifier}`;
    this.story.say(`${tableName(table)} table, ${total}`);
    const title = this.rowTitle(table, table.at(rolled + modifier).rolls);
    if (title) this.story.also(title);
  }

  battleBegins(): void {
    this.lostBefore = this.battle.sides.map(lossesOf);
    this.lastRange = this.battle.range;
    this.story.say(`the fleets meet at ${counted(this.battle.range, "yard")}`);
    for (const ship of this.inAction) {
      this.lastSaid.set(ship, { state: this.state(ship) });
      this.story.say(`${this.name(ship)}, of ${this.cast.fleetOf(this.battle.sideOf(ship))}`);
      this.story.also(this.introduce(ship));
    }
  }

  roundBegins(): void {
    const { round, minutes, range } = this.battle;
    this.story.chapter(`Round ${round}: ${counted(minutes, "minute")}, from ${counted(range, "yard")}`);
    this.lastRange = range;
    for (const ship of this.inAction) {
      const said = this.lastSaid.get(ship) ?? {};
      if (said.order !== ship.order)
        this.story.say(`${this.name(ship)} ${ORDERS[ship.wantsToBoard ? Order.Board : ship.order]}`);
      said.order = ship.order;
    }
  }

  manoeuvred(): void {
    const { range, duel, grapples } = this.battle;
    if (duel && grapples > 0) return;
    const change = range < this.lastRange ? "closes to" : range > this.lastRange ? "opens to" : "stays at";
    this.story.say(`the ${duel ? "" : "least "}range ${change} ${counted(range, "yard")}`);
    if (!duel) this.tellRanges();
  }

  /** In a fleet action each ship has a range of its own, which the next rolls can't be followed without. */
  private tellRanges(): void {
    const told = new Set<Ship>();
    for (const ship of this.inAction) {
      const { target } = ship;
      if (ship.order === Order.Flee || target === ship || (told.has(target) && target.target === ship)) continue;
      told.add(ship);
      this.story.also(`${this.name(ship)} is ${counted(ship.rangeTo(target), "yard")} from ${this.name(target)}`);
    }
  }

  triesContact(ship: Ship, target: Ship, rolled: number, against: number, mutual: boolean): void {
    const attempt = `${this.name(ship)} tries to ${ship.wantsToBoard ? "board" : "ram"}`;
    const answer = mutual ? `to ${target.wantsToBoard ? "board" : "ram"}` : "to evade";
    this.story.say(`${attempt} and ${this.name(target)} ${answer}, rolling ${rolled} against ${against}`);
    if (rolled === against || (rolled < against && !mutual)) this.story.also(mutual ? "neither succeeds" : "evaded");
  }

  castsOff(ship: Ship, held: Ship): void {
    this.story.say(`${this.name(ship)} casts off from ${this.name(held)}`);
  }

  strugglesFree(held: Ship, chance: number, free: boolean): void {
    if (chance === 0) return;
    this.story.say(
      `${this.name(held)} ${free ? "breaks" : "fails to break"} the grapple (${chance} in ${this.battle.limits.grapples.outOf})`,
    );
  }

  melee(
    ship: Ship,
    held: Ship,
    boarders: number,
    defenders: number,
    boardersSlain: number,
    defendersSlain: number,
  ): void {
    this.story.say(
      `melee aboard ${this.name(held)}, ${counted(boarders, "boarder")} from ${this.name(ship)} against ${number(defenders)}`,
    );
    this.story.also(`${counted(boardersSlain, "boarder")} and ${counted(defendersSlain, "defender")} fall`);
  }

  fireBurns(ship: Ship, fire: Fire, size: FireSize, damage: number): void {
    const fresh = fire.startedIn === this.battle.round;
    this.story.say(`a d${size.die.max} fire ${fresh ? "breaks out" : "burns"} aboard ${this.name(ship)}`);
    this.story.also(`${damage} ${this.partName(fire.burns)} damage`);
    if (fire.size !== size) this.story.also(`it grows to a d${fire.size.die.max}`);
  }

  fireFought(_ship: Ship, { fighters }: Fire, doused: boolean): void {
    const crew = counted(fighters, "firefighter");
    this.story.also(fighters === 0 ? "nobody fights it" : doused ? `it is put out by ${crew}` : `it defies ${crew}`);
  }

  beaten(ship: Ship): void {
    this.story.say(`${this.name(ship)} is beaten`);
  }

  leaves(ship: Ship, drowned: number): void {
    if (ship.fate === Fate.Sunk) {
      this.story.say(`${this.name(ship)} sinks`);
      this.story.also(`${drowned} drowned and ${ship.crew.people} saved`);
    } else if (ship.fate === Fate.Escaped) {
      this.story.say(`${this.name(ship)} gets away`);
    } else {
      this.story.say(
        `${this.name(ship)} ${ship.crew.people === 0 ? "is taken, with nobody left aboard" : "strikes its colours"}`,
      );
    }
  }

  roundEnds(): void {
    for (const ship of this.inAction) {
      const said = this.lastSaid.get(ship) ?? {};
      const state = this.state(ship);
      if (said.state !== state) this.story.say(`${this.name(ship)} now has ${state}`);
      said.state = state;
    }
  }

  decided(): void {
    this.story.chapter("After the fight");
    this.story.say(this.verdict);
  }

  battleEnds(): void {
    for (const [at, side] of this.battle.sides.entries()) {
      const [lost, hull, deaths] = lossesOf(side).map((total, kind) => total - this.lostBefore[at][kind]);
      this.story.say(`losses for ${this.cast.fleetOf(side)}`);
      this.story.also(
        `${lost} of ${counted(side.joined, "ship")}, ${counted(hull, "hull point")} and ${counted(deaths, "person")}`,
      );
    }
  }
}
