import { Dice, Stream } from "../../dice/dice.ts";
import type { Drawn } from "../../dice/drawn.ts";
import type { Battle } from "../../rules/battle.ts";
import { Log } from "../../rules/voyage/log.ts";
import type { Foe, Route, Sea, Voyager } from "../../rules/voyage/route.ts";
import type { Outfit, Voyage } from "../../rules/voyage/voyage.ts";
import { drawnFrom, drawSites } from "../draws.ts";
import type { Arena } from "../engagement/engagement-plan.ts";
import { Launcher } from "../launcher.ts";
import type { Measure, Plan } from "../plan.ts";
import type { FleetSetup, Setup, ShipSetup } from "../setup.ts";
import type { FightSetup, VoyageSetup } from "../voyage-schema.ts";
import type { VoyageBook } from "./book-schema.ts";
import { type Chartroom, drawnRoute } from "./compile-route.ts";
import { laden, ladingOf } from "./lading.ts";
import { type Prices, recordFights, recordTrade, recordVoyage, Slot, trades, voyageMeasures } from "./outcome.ts";

/** What a rule set brings to a voyage. */
export interface Seaway<Spec, Ship extends Voyager, Fight extends Battle<Ship>, Waters extends Sea, Trip>
  extends Chartroom<Waters> {
  readonly arena: Arena<Spec, Ship, Fight>;
  voyage(battle: Fight, outfit: Outfit, route: Route<Ship, Waters>): Trip;
}

export class VoyagePlan<
  Spec extends ShipSetup,
  Ship extends Voyager,
  Fight extends Battle<Ship>,
  Waters extends Sea,
  Trip extends Voyage<Ship, Waters>,
> implements Plan
{
  readonly measures: Measure[];
  readonly outcome: Float64Array;
  readonly battle: Fight;
  readonly voyage: Trip;
  /** What launched the latest trial's convoy, and its latest enemy. */
  launcher: Launcher<Spec, Ship>;
  enemy: Launcher<Spec, Ship>;
  private readonly launchers: Drawn<Launcher<Spec, Ship>>;
  private readonly route: Drawn<Route<Ship, Waters>>;
  private readonly prices: Drawn<Prices> | null;
  private price: Prices = { cost: 0, sells: 0 };
  private readonly settings: Dice;
  private readonly hasFights: boolean;
  private readonly drawsSettings: boolean;
  /** Whether every trial launches the same ships. */
  private readonly same: boolean;

  constructor(
    private readonly setup: Setup<VoyageBook, Spec>,
    readonly seaway: Seaway<Spec, Ship, Fight, Waters, Trip>,
  ) {
    const { seed, tactics } = setup;
    const { arena, rules } = seaway;
    const written = setup.voyage as VoyageSetup;
    const fleet = this.fleetNamed(written.fleet);
    const battle = arena.battle(new Dice(seed, Stream.Fighting));
    battle.horizon = arena.horizon();
    this.battle = battle;
    this.settings = new Dice(seed, Stream.Settings);
    this.launchers = drawnFrom(ladingOf(written), (lading) => new Launcher(laden(fleet, lading), tactics, arena));
    this.launcher = this.enemy = this.launchers.draw(this.settings);
    this.same = this.launchers.rolls.length === 0 && !this.launcher.drawn;
    const { cost = 0, sells = 0 } = written.cargo ?? {};
    this.prices = trades(setup) ? drawnFrom({ cost, sells }, (prices) => prices) : null;

    const fights = Object.entries(written.encounters).flatMap(([kind, how]) =>
      how === "check" ? [] : [{ kind, how }],
    );
    const foes = new Map(fights.map(({ kind, how }) => [kind, this.foe(how)]));
    this.hasFights = fights.length > 0;
    this.drawsSettings = !this.same || drawSites([cost, sells, fights, this.hasFights && setup.fleets]).length > 0;
    const skies = new Dice(seed, Stream.Weather);
    this.route = drawnRoute(setup, seaway, (conditions) => arena.scene(conditions).bind(null, battle, skies), foes);

    const log = new Log(Slot.FightsWith + (this.hasFights ? rules.encounters : 0), rules.weathers, rules.encounters);
    const meetings = new Dice(seed, Stream.Encounters);
    this.voyage = seaway.voyage(battle, { skies, meetings, log }, this.route.draw(skies));
    this.outcome = log.counts;
    this.measures = voyageMeasures(setup, this.launcher.size, log, rules.turnsADay);
  }

  private fleetNamed(name: string): FleetSetup<Spec> {
    return this.setup.fleets.find((fleet) => fleet.name === name) as FleetSetup<Spec>;
  }

  /** Its fleet, its ships and the range are drawn anew for each fight. */
  private foe({ fight, range = this.setup.book.defaults.range }: FightSetup): Foe<Ship> {
    const fleets = drawnFrom(
      fight,
      (name) => new Launcher(this.fleetNamed(name), this.setup.tactics, this.seaway.arena),
    );
    const ranges = drawnFrom(range, (yards) => yards | 0);
    return {
      launch: (side) => {
        this.enemy = fleets.draw(this.settings);
        this.enemy.launch(side, this.settings);
        return ranges.draw(this.settings);
      },
    };
  }

  /** Makes a trial's draws and launches its convoy. */
  prepare(trial: number): void {
    const { voyage, settings } = this;
    voyage.dice.start(trial);
    voyage.skies.start(trial);
    voyage.meetings.start(trial);
    if (this.drawsSettings) settings.start(trial);
    voyage.route = this.route.draw(voyage.skies);
    if (this.prices !== null) this.price = this.prices.draw(settings);
    this.launcher = this.launchers.draw(settings);
    this.launcher.launch(voyage.convoy, settings);
  }

  /** Sails the trial that was prepared. */
  sail(): void {
    const { voyage, outcome } = this;
    voyage.sail(this.same);
    recordVoyage(voyage, outcome);
    if (this.hasFights) recordFights(voyage, outcome);
    if (this.prices !== null) recordTrade(voyage, this.price, this.setup.book.fares, outcome);
  }

  play(trial: number): void {
    this.prepare(trial);
    this.sail();
  }
}
