import { Combatant, Part, type Targeting } from "../combatant.ts";
import { Cause } from "../ledger.ts";
import { roundedUp, SLACK } from "../rounding.ts";
import { Order, type Tactic } from "../tactic.ts";
import type { Mishap } from "./crew-check.ts";
import { FOOT, type Wind } from "./rules.ts";
import type { Band, VesselPlan } from "./vessel-plan.ts";

export const MOST_MASTS = 10;
const HULL = 0;

/** A Sailing vessel. Its `hull` and `crippling` are its breakage points rounded up, for tallies and tactics. */
export class Vessel extends Combatant<VesselPlan> {
  /** Exact points: the hull's, then each mast's. Only damage in excess breaks a part, so 0 is still whole. */
  private readonly points = new Float64Array(1 + MOST_MASTS);
  /** The masts that stand are the first so many. */
  masts = 0;
  private destroyed = false;
  /** Watches of repairs to be made before it can sail on. */
  halts = 0;
  /** The share of its speed that mishaps have left it. */
  speed = 0.5;

  repairSpells = 0;
  /** Parts of a shot gathered by the axemen, the archers and each kind of engine. */
  readonly loading: number[] = [];
  /** This round's handling roll, and the round that it was made in. */
  rolled = 0;
  rolledIn = 0;
  /** Whether it has an attempt to ram or grapple still to make this round. */
  keen = false;
  /** People shot this round, who have yet to fall. */
  hitByArchers = 0;
  hitByEngines = 0;
  /** Minutes of this fight spent on the present halt. */
  haltedFor = 0;

  override launch(plan: VesselPlan, tactic: Tactic, targeting: Targeting): void {
    super.launch(plan, tactic, targeting);
    this.refit();
  }

  /** Makes good all damage. The dead stay dead. */
  refit(): void {
    const { plan, points } = this;
    points[HULL] = this.hull = plan.hull;
    for (let mast = 1; mast <= plan.masts; mast++) points[mast] = plan.mast;
    this.masts = plan.masts;
    this.crippling = plan.crippling;
    this.destroyed = false;
    this.halts = 0;
    this.speed = 1;
  }

  override clearForAction(advance: number): void {
    super.clearForAction(advance);
    this.repairSpells = this.plan.repairSpells;
    this.rolledIn = this.haltedFor = 0;
    for (let weapon = 0; weapon < 2 + this.plan.engines.length; weapon++) this.loading[weapon] = 0;
  }

  override get sinking(): boolean {
    return this.destroyed || this.points[HULL] < -SLACK;
  }

  override get crippled(): boolean {
    return this.masts === 0;
  }

  /** A ram order becomes a boarding order once the vessel cannot move. */
  get wantsToBoard(): boolean {
    return this.order === Order.Board || (this.order === Order.Ram && this.move === 0);
  }

  get band(): Band {
    const { crew, plan } = this;
    return crew.hands < plan.minimum || crew.officers < plan.leastOfficers ? plan.shortBand : plan.band;
  }

  /** Works out its speed in a fight again, after anything that could have changed it. */
  trim(wind: Wind): void {
    const { plan } = this;
    const manning = this.crew.hands === 0 ? 0 : this.atPosts < plan.skeleton ? plan.underSkeleton : 1;
    const feet = (plan.feet[wind.index] * plan.emergency * manning * this.speed * this.masts) / plan.masts;
    this.move = this.halts > 0 ? 0 : (feet * FOOT + 0.5) | 0;
  }

  /** Blows and fires in the rigging take the masts one at a time. What is left of a blow that fells one is lost. */
  override suffer(part: Part, damage: number, cause: Cause): void {
    if (damage <= 0 || (part === Part.Crippling && this.crippled)) return;
    this.points[part === Part.Hull ? HULL : this.masts] -= damage;
    this.survey(cause);
  }

  /** Halts queue, and the worst loss of speed stands. */
  endure(mishap: Mishap): void {
    const { points, plan } = this;
    this.halts += mishap.halts;
    this.speed = Math.min(this.speed, mishap.speed);
    this.destroyed ||= mishap.destroys;
    this.hurt = true;
    if (mishap.damage === 0) return;
    for (let part = HULL; part <= this.masts; part++) {
      const full = part === HULL ? plan.hull : plan.mast;
      points[part] -= mishap.damage * (mishap.ofRemaining ? Math.max(0, points[part]) : full);
    }
    this.survey(Cause.Sea);
  }

  /** What repair magic should mend: the hull or the most damaged mast still standing, whichever is worse off. */
  get worstPart(): Part {
    const { points, plan } = this;
    return this.crippled || points[HULL] * plan.mast <= points[this.masts] * plan.hull ? Part.Hull : Part.Crippling;
  }

  /** The whole points that repair magic could restore to a part. A mast that has fallen must be replaced. */
  lacks(part: Part): number {
    const { points, plan } = this;
    return this.destroyed ? 0 : (part === Part.Hull ? plan.hull - points[HULL] : plan.mast - points[this.masts]) | 0;
  }

  /** The most damaged mast is kept last, since that is the one that is hit, mended and felled. */
  mend(part: Part, restored: number): void {
    const { points } = this;
    let at = part === Part.Hull ? HULL : this.masts;
    const mended = points[at] + restored;
    for (; at > 1 && points[at - 1] < mended; at--) points[at] = points[at - 1];
    points[at] = mended;
    this.survey(Cause.Sea);
  }

  /** Brings the whole-number figures and the ledger up to date. */
  private survey(cause: Cause): void {
    const { points } = this;
    const hull = Math.max(0, roundedUp(points[HULL]));
    if (hull < this.hull) this.ledger.hull[cause] += this.hull - hull;
    this.hull = hull;
    while (this.masts > 0 && points[this.masts] < -SLACK) this.masts--;
    let rigging = 0;
    for (let mast = 1; mast <= this.masts; mast++) rigging += points[mast];
    this.crippling = roundedUp(rigging);
    this.hurt = true;
  }
}
