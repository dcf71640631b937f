import type { Chart } from "../../dice/chart.ts";
import type { Dice } from "../../dice/dice.ts";
import type { Battle } from "../battle.ts";
import { NEVER } from "../combatant.ts";
import type { Side } from "../side.ts";
import { beginLeg, provision, reckon } from "./legs.ts";
import { type Log, Loss, Stage } from "./log.ts";
import { giveUp, muster } from "./losses.ts";
import type { Leg, Lookout, Route, Sea, VoyageRules, Voyager } from "./route.ts";
import type { VoyageTrace } from "./trace.ts";

/** Runs such as 9.2 miles are not exact in binary, so they can add up to just short of a port. */
const NEAR_ENOUGH = 1e-7;

/** Weather and meetings have their own dice, so that a change to a ship leaves them as they were. */
export interface Outfit {
  readonly skies: Dice;
  readonly meetings: Dice;
  readonly log: Log;
}

/** A convoy on its way. A rulebook gives the turn; legs, ports, fights and losses are the same in all. */
export abstract class Voyage<
  Ship extends Voyager,
  Waters extends Sea = Sea,
  Listener extends VoyageTrace<Ship> = VoyageTrace<Ship>,
> {
  readonly convoy: Side<Ship>;
  /** The convoy's own rolls: its checks, its navigation and its fights. */
  readonly dice: Dice;
  readonly skies: Dice;
  readonly meetings: Dice;
  readonly log: Log;
  /** Fights with each kind of encounter, with all kinds, and those that were won. */
  readonly fights: Int32Array;
  fought = 0;
  won = 0;
  foughtIn = 0;
  /** For each ship on the roster, whether it was lost before the latest fight. */
  readonly lostEarlier: boolean[] = [];

  leg: Leg<Waters>;
  legAt = 0;
  /** The leg's own, kept at hand since every turn reads them. */
  winds: Chart;
  lookout: Lookout;
  /** The convoy lies at anchor in this weather or worse. */
  anchorsFrom = NEVER;
  /** The lookout's results below this are one meeting or none, and need only be counted. */
  onlyCounted = 0;
  /** Miles from the start: those made good, and those to the end of the leg. */
  madeGood = 0.5;
  goal = 0.5;
  /** The miles of the latest run. */
  run = 0.5;
  /** The miles that the slowest ship makes in a turn, by kind of weather. A rulebook may keep more after those. */
  readonly pace: Float64Array;

  /** Turns begun, and what to add to those for the time that has passed. */
  turn = 0;
  delay = 0.5;
  /** The turn at whose end the stores or the time run out. */
  deadline = 0;
  /** The days of stores in the ship that has least, and the turn in which they were taken aboard. */
  stores = NEVER;
  provisionedIn = 0;
  weather = 0;

  stage = Stage.Failed;
  /** 1 once it has been lost or off course. */
  astray = 0;
  outOfStores = false;
  afloat = 0;
  /** Whether the pace was last set for ships that are not as they were launched. */
  altered = true;
  trace: Listener | undefined = undefined;

  constructor(
    readonly shared: VoyageRules,
    readonly battle: Battle<Ship>,
    outfit: Outfit,
    public route: Route<Ship, Waters>,
    paces: number,
  ) {
    this.convoy = battle.sides[0];
    this.dice = battle.dice;
    this.skies = outfit.skies;
    this.meetings = outfit.meetings;
    this.log = outfit.log;
    this.fights = new Int32Array(shared.encounters);
    this.leg = route.legs[0];
    this.winds = this.leg.sea.winds;
    this.lookout = this.leg.sea.lookout;
    this.pace = new Float64Array(paces);
  }

  get going(): boolean {
    return this.stage <= Stage.InPort;
  }

  get inPort(): boolean {
    return this.stage === Stage.InPort;
  }

  get arrived(): boolean {
    return this.stage === Stage.Arrived;
  }

  /** Since the start. */
  get days(): number {
    return (this.turn + this.delay) / this.shared.turnsADay;
  }

  get anchored(): boolean {
    return this.weather >= this.anchorsFrom;
  }

  /** Whether this turn's run has brought the convoy into a port. */
  get landfall(): boolean {
    return this.madeGood >= this.goal && this.leg.port;
  }

  /** Sails the route with the ships on the convoy's roster. `same` says that they were launched as the last were. */
  sail(same: boolean): void {
    this.setOut(same);
    while (this.going) this.passTurn();
  }

  private setOut(same: boolean): void {
    this.log.clear();
    if (this.fought > 0) this.fights.fill(0);
    this.turn = this.fought = this.won = this.legAt = this.astray = 0;
    this.madeGood = this.delay = 0;
    this.goal = -NEAR_ENOUGH;
    this.outOfStores = false;
    this.stage = Stage.AtSea;
    this.onlyCounted = this.route.playsAny || this.trace !== undefined ? 0 : this.shared.encounters + 1;
    this.afloat = this.convoy.size;
    this.leg = this.route.legs[0];
    this.trace?.setsOut();
    this.weighAnchor();
    if (this.altered || !same) muster(this, Loss.NoWay);
    this.altered = this.afloat < this.convoy.size;
    provision(this);
    if (this.going && this.route.aimless) giveUp(this, Loss.Astray);
    if (this.going) beginLeg(this);
  }

  private passTurn(): void {
    this.turn++;
    this.playTurn();
    if (this.madeGood >= this.goal || this.turn >= this.deadline) reckon(this);
    this.trace?.turnEnds();
  }

  protected noteWeather(weather: number): void {
    this.weather = weather;
    this.log.weather[weather]++;
    this.trace?.turnBegins();
  }

  /** Takes the convoy the length of its `run`. */
  protected makeWay(): void {
    this.madeGood += this.run;
    this.trace?.runs(this.run);
  }

  /** Forgets the last voyage. */
  protected abstract weighAnchor(): void;
  /** Called as each leg begins. */
  abstract plotCourse(): void;
  /** A turn at sea, at anchor or in port. */
  abstract playTurn(): void;
  abstract canMove(ship: Ship): boolean;
  /** Works out `pace`, and whatever else the ships that are left have between them. */
  abstract setPace(): void;
  /** The check that weather or an encounter forces on a ship. Returns whether it came through unharmed. */
  abstract check(ship: Ship, cause: number): boolean;
  /** Sets what time has changed in a ship since its last fight. */
  abstract readyToFight(ship: Ship): void;
  abstract refit(ship: Ship): void;
  /** How many of its people, and of its passengers, drown as a ship sinks. */
  abstract drownings(ship: Ship): number;
  abstract passengersDrowned(passengers: number, ship: Ship, inFight: boolean): number;
}
