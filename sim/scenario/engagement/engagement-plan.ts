import { Dice, Stream } from "../../dice/dice.ts";
import type { Drawn } from "../../dice/drawn.ts";
import type { Battle } from "../../rules/battle.ts";
import type { Combatant } from "../../rules/combatant.ts";
import { drawnFrom } from "../draws.ts";
import { Launcher, type Shipyard } from "../launcher.ts";
import type { Measure, Plan } from "../plan.ts";
import type { ConditionsSetup, EngagementSetup, Settled, Setup, ShipSetup } from "../setup.ts";
import { engagementMeasures, recordEngagement, SLOTS } from "./outcome.ts";

/** What a rule set brings to an engagement. */
export interface Arena<Spec, Ship extends Combatant, Fight extends Battle<Ship>> extends Shipyard<Spec, Ship> {
  battle(dice: Dice): Fight;
  /** Yards, for a lookout at this height in feet or else on deck. */
  horizon(lookout?: number): number;
  /** Compiles the conditions. What it returns sets a trial's weather and waters, rolling the weather if need be. */
  scene(conditions: Settled<ConditionsSetup>): (battle: Fight, dice: Dice) => void;
}

interface Meeting {
  readonly range: number;
  readonly horizon: number;
  readonly escapeWins: boolean;
}

export class EngagementPlan<Spec extends ShipSetup, Ship extends Combatant, Fight extends Battle<Ship>>
  implements Plan
{
  readonly measures: Measure[];
  readonly outcome = new Float64Array(SLOTS);
  readonly battle: Fight;
  readonly launchers: Launcher<Spec, Ship>[];
  private readonly meeting: Drawn<Meeting>;
  private readonly scene: Drawn<(battle: Fight, dice: Dice) => void>;
  private readonly settings: Dice;
  private readonly weather: Dice;
  /** Starting a stream takes time, so only those that this cell draws on are started. */
  private readonly streams: Dice[];

  constructor(setup: Setup<unknown, Spec>, engagement: EngagementSetup, arena: Arena<Spec, Ship, Fight>) {
    this.battle = arena.battle(new Dice(setup.seed, Stream.Fighting));
    this.settings = new Dice(setup.seed, Stream.Settings);
    this.weather = new Dice(setup.seed, Stream.Weather);
    this.launchers = Array.from(setup.fleets, (fleet) => new Launcher(fleet, setup.tactics, arena));
    this.measures = engagementMeasures(this.launchers.map(({ fleet, size }) => ({ name: fleet.name, size })));
    this.scene = drawnFrom(setup.conditions, arena.scene);
    this.meeting = drawnFrom(engagement, (settled) => ({
      range: settled.range | 0,
      horizon: arena.horizon(settled.lookout),
      escapeWins: settled.escape === "win",
    }));
    this.streams = [this.battle.dice];
    if (this.meeting.rolls.length > 0 || this.launchers.some(({ drawn }) => drawn)) this.streams.push(this.settings);
    if (this.scene.rolls.length > 0 || setup.conditions.weather === "roll") this.streams.push(this.weather);
  }

  /** Makes a trial's draws and launches its fleets. Returns the range at which they meet. */
  prepare(trial: number): number {
    const { battle, settings, weather, streams } = this;
    for (let at = 0; at < streams.length; at++) streams[at].start(trial);
    const meeting = this.meeting.draw(settings);
    battle.horizon = meeting.horizon;
    battle.escapeWins = meeting.escapeWins;
    this.scene.draw(weather)(battle, weather);
    this.launchers[0].launch(battle.sides[0], settings);
    this.launchers[1].launch(battle.sides[1], settings);
    return meeting.range;
  }

  play(trial: number): void {
    this.battle.fight(this.prepare(trial));
    recordEngagement(this.battle, this.outcome);
  }
}
