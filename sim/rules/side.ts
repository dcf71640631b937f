import { type Combatant, NEVER } from "./combatant.ts";
import { Ledger } from "./ledger.ts";
import { Ranking } from "./ranking.ts";
import { Ending } from "./verdict.ts";

/** One fleet in a battle. */
export class Side<Ship extends Combatant> {
  readonly ledger = new Ledger();
  /** The first `size` set out. The rest wait for a trial that draws more. */
  readonly roster: Ship[] = [];
  size = 0;
  /** Whether it set out to flee. */
  runs = false;

  /** How many are in action, and where they start in the battle's list. */
  count = 0;
  offset = 0;
  /** Its ships in action: the van first, the weakest first and the richest first. */
  readonly line = new Ranking<Ship>();
  readonly weakest = new Ranking<Ship>();
  readonly richest = new Ranking<Ship>();

  /** Ships that joined this battle, those since sunk or struck, and those beaten or lost. */
  joined = 0;
  lost = 0;
  broken = 0;
  beatenIn = NEVER;
  lastLoss = Ending.Sinking;

  get out(): boolean {
    return this.lost === this.joined;
  }

  clearForAction(): void {
    this.count = this.lost = this.broken = 0;
    this.beatenIn = NEVER;
  }

  /** A fleet is beaten once half its ships are. */
  loseHeart(round: number): void {
    if (2 * ++this.broken >= this.joined && this.beatenIn === NEVER) this.beatenIn = round;
  }
}
