import type { Table } from "../../dice/table.ts";
import type { Part } from "../../rules/combatant.ts";
import type { Headcount } from "../../rules/crew.ts";
import type { Fire } from "../../rules/fire.ts";
import type { Mishap } from "../../rules/sailing/crew-check.ts";
import type { Engagement } from "../../rules/sailing/engagement.ts";
import { FOOT } from "../../rules/sailing/rules.ts";
import type { EngagementTrace, Risk } from "../../rules/sailing/trace.ts";
import type { Vessel } from "../../rules/sailing/vessel.ts";
import { Aim, type Blow, type Weapon } from "../../rules/sailing/vessel-plan.ts";
import type { Book } from "../../scenario/sailing/book-schema.ts";
import { muster } from "../../scenario/sailing/muster.ts";
import type { Ship } from "../../scenario/sailing/ship-schema.ts";
import type { Cast } from "../cast.ts";
import { BattleNarrator } from "../engagement/battle-narrator.ts";
import { headcount } from "../headcount.ts";
import type { StoryWriter } from "../story-writer.ts";
import { writtenRow } from "../witness.ts";
import { counted, joined, number } from "../words.ts";
import { mishapWords } from "./row-words.ts";

/** In the order of `Risk`, and of `Aim`. */
const RISKS = ["rides out a watch of the storm", "crowds on sail", "comes alongside", "feels the shock"];
const AIMS = ["the hull", "a mast", "the crew"];

/** Tells a Sailing fight. */
export class SailingNarrator extends BattleNarrator<Ship, Vessel, Engagement> implements EngagementTrace {
  protected readonly cripplingName = "mast";
  /** Who was aboard as the round began, to say who has been shot. */
  private readonly aboard = new Map<Vessel, Headcount>();

  constructor(
    battle: Engagement,
    cast: Cast<Ship, Vessel>,
    story: StoryWriter,
    private readonly book: Book,
  ) {
    super(battle, cast, story);
  }

  protected introduce(vessel: Vessel): string {
    const spec = this.cast.specOf(vessel);
    const { armour = this.book.defaults.armour } = spec;
    const { plan } = vessel;
    const { band, shortBand } = muster(this.book, spec);
    const crew = vessel.band === plan.band ? `${band} crew` : `${band} crew (short-handed, so ${shortBand})`;
    const weapons = [plan.bow, ...plan.engines, plan.axe].filter(({ count }) => count > 0);
    return joined(
      [
        `${spec.type} with ${crew}, ${number(vessel.move / FOOT)} feet a round, ${this.state(vessel)} (${headcount(vessel.crew)})`,
        `${counted(plan.masts, "mast")} of ${plan.mast} points`,
        `AC ${plan.ac}${armour === "none" ? "" : ` with troops in ${armour}`}`,
        ...weapons.map((weapon) => `${weapon.count} × ${this.weaponName(vessel, weapon)}`),
        plan.repairSpells && counted(plan.repairSpells, "repair spell"),
      ],
      "; ",
    );
  }

  protected override state(vessel: Vessel): string {
    const { masts, plan, halts } = vessel;
    return joined([
      super.state(vessel),
      masts < plan.masts && `${counted(plan.masts - masts, "mast")} down`,
      halts && "halted for repairs",
    ]);
  }

  protected rowTitle(table: Table<unknown>, rolls: string): string {
    return String(writtenRow(this.book, table, rolls));
  }

  private weaponName(vessel: Vessel, weapon: Weapon): string {
    const { engines, arrows, bow = this.book.defaults.bow } = this.cast.specOf(vessel);
    if (weapon === vessel.plan.axe) return "axe";
    if (weapon === vessel.plan.bow) return arrows === "fire" ? `${bow} with fire arrows` : bow;
    const [name, { aim }] = Object.entries(engines)[vessel.plan.engines.indexOf(weapon)];
    return aim === "fire" ? `${name} with fire` : name;
  }

  override battleBegins(): void {
    this.story.say(`the wind is ${Object.keys(this.book.weather)[this.battle.wind.index]}`);
    super.battleBegins();
  }

  override roundBegins(): void {
    super.roundBegins();
    for (const vessel of this.battle.ships.slice(0, this.battle.count)) this.aboard.set(vessel, { ...vessel.crew });
  }

  risks(vessel: Vessel, risk: Risk): void {
    this.story.say(`${this.name(vessel)} ${RISKS[risk]}, and makes a crew check`);
  }

  checksCrew(_vessel: Vessel, mishap: Mishap): void {
    this.story.also(mishapWords(mishap));
  }

  contests(vessel: Vessel, target: Vessel, gainer: Vessel | null, yards: number): void {
    const rolls = `handling rolls, ${vessel.rolled} for ${this.name(vessel)} and ${target.rolled} for ${this.name(target)}`;
    this.story.say(this.battle.rules.gainAPoint > 0 ? rolls : `${this.name(vessel)} races ${this.name(target)}`);
    this.story.also(gainer === null ? "neither gains" : `${this.name(gainer)} may gain ${counted(yards, "yard")}`);
  }

  attacks(vessel: Vessel, target: Vessel, weapon: Weapon, aim: Aim, rolls: number, needed: number, hits: number): void {
    this.story.say(
      `${this.name(vessel)} makes ${counted(rolls, "attack")} by ${this.weaponName(vessel, weapon)} on ${AIMS[aim]} of ${this.name(target)}, needing ${needed}`,
    );
    this.story.also(counted(hits, aim === Aim.Crew ? "deadly hit" : "hit"));
  }

  damaged(_vessel: Vessel, part: Part, blow: Blow, rolled: number, damage: number): void {
    const dealt = `${damage} ${this.partName(part)} damage${damage < rolled ? `, of ${rolled} rolled` : ""}`;
    this.story.also(blow.share === 0 ? "such blows cannot harm a vessel" : dealt);
  }

  shotDown(vessel: Vessel): void {
    this.story.say(
      `${this.name(vessel)} loses ${headcount(this.aboard.get(vessel) ?? vessel.plan.muster, vessel.crew)}`,
    );
  }

  rams(vessel: Vessel, target: Vessel): void {
    this.story.say(`${this.name(vessel)} rams ${this.name(target)} at ${number(vessel.move / FOOT)} feet a round`);
  }

  grapples(vessel: Vessel, target: Vessel): void {
    this.story.say(`${this.name(vessel)} grapples ${this.name(target)}`);
  }

  fireSpreads(vessel: Vessel, { size }: Fire): void {
    this.story.say(`an unfought fire aboard ${this.name(vessel)} spreads to a d${size.die.max}`);
  }

  mends(vessel: Vessel, part: Part, restored: number): void {
    this.story.say(
      `repair magic restores ${counted(restored, `${this.partName(part)} point`)} to ${this.name(vessel)}`,
    );
  }

  repaired(vessel: Vessel): void {
    this.story.say(`${this.name(vessel)} finishes its repairs`);
  }

  repulsed(vessel: Vessel): void {
    this.story.say(`${this.name(vessel)} has no boarders left to send`);
  }
}
