import type { Dice } from "../dice/dice.ts";

export interface Headcount {
  readonly sailors: number;
  readonly rowers: number;
  readonly marines: number;
  readonly archers: number;
  readonly artillerists: number;
  readonly officers: number;
}

/** Whom a loss is meant for. */
export enum Group {
  Crew,
  Hands,
  Sailors,
  Rowers,
  Troops,
  Artillerists,
  Officers,
}

/** The people alive aboard one ship. */
export class Crew implements Headcount {
  sailors = 0;
  rowers = 0;
  marines = 0;
  archers = 0;
  artillerists = 0;
  officers = 0;
  people = 0;

  get hands(): number {
    return this.sailors + this.rowers;
  }

  get troops(): number {
    return this.marines + this.archers + this.artillerists;
  }

  embark(muster: Headcount): void {
    this.sailors = muster.sailors;
    this.rowers = muster.rowers;
    this.marines = muster.marines;
    this.archers = muster.archers;
    this.artillerists = muster.artillerists;
    this.officers = muster.officers;
    this.people = this.hands + this.troops + this.officers;
  }

  /** Kills one of a group. If the group is empty the loss passes on, so someone must be aboard. */
  killOne(group: Group, dice: Dice): void {
    const { hands, troops } = this;
    if (group === Group.Sailors && this.sailors > 0) this.sailors--;
    else if (group === Group.Rowers && this.rowers > 0) this.rowers--;
    else if (group === Group.Artillerists && this.artillerists > 0) this.artillerists--;
    else if ((group === Group.Officers && this.officers > 0) || hands + troops === 0) this.officers--;
    else if (group === Group.Crew) this.strikeOff(dice.die(this.people));
    else if (troops === 0 || (group <= Group.Rowers && hands > 0)) this.strikeOff(dice.die(hands));
    else this.strikeOff(hands + dice.die(troops));
    this.people--;
  }

  /** Removes whoever stands at this place on the muster roll, counted from 1: hands, then troops, then officers. */
  private strikeOff(place: number): void {
    const amongTroops = place - this.hands;
    if (place <= this.sailors) this.sailors--;
    else if (amongTroops <= 0) this.rowers--;
    else if (amongTroops <= this.marines) this.marines--;
    else if (amongTroops <= this.marines + this.archers) this.archers--;
    else if (amongTroops <= this.troops) this.artillerists--;
    else this.officers--;
  }

  /** Kills `count` of the sailors, or of the rowers. There must be that many. */
  killHands(group: Group.Sailors | Group.Rowers, count: number): void {
    if (group === Group.Sailors) this.sailors -= count;
    else this.rowers -= count;
    this.people -= count;
  }

  /** Kills `count`, at most everyone, in the order in which they would stand in a melee. */
  killInRanks(count: number): void {
    const marines = Math.min(count, this.marines);
    const archers = Math.min(count - marines, this.archers);
    const artillerists = Math.min(count - marines - archers, this.artillerists);
    const troops = marines + archers + artillerists;
    const rowers = Math.min(count - troops, this.rowers);
    const sailors = Math.min(count - troops - rowers, this.sailors);
    this.marines -= marines;
    this.archers -= archers;
    this.artillerists -= artillerists;
    this.rowers -= rowers;
    this.sailors -= sailors;
    this.officers -= count - troops - rowers - sailors;
    this.people -= count;
  }
}
