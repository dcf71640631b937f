import type { Roll } from "../../dice/roll.ts";
import type { Table } from "../../dice/table.ts";
import { Part } from "../combatant.ts";
import { Group } from "../crew.ts";

export enum Does {
  /** `amount` is the number of rolls. */
  RollOn,
  RollOnCover,
  RollOnIgnition,
  Kill,
  /** The weapon's roll plus `amount`. */
  WeaponDamage,
  Damage,
  /** `share` of the part's full points. */
  ShareDamage,
  /** `effects` for a ram aimed at the hull, and `otherwise` for one that is not. */
  IfAimedAtHull,
  MultiplyDamage,
  Ignite,
  DestroyEngines,
  ChangeRam,
  BreakDrive,
  /** `amount` is the manoeuvre penalty, and `share` what is left of Move. */
  Wrench,
  NextManoeuvre,
  NextRam,
  NextBoard,
  Tire,
  EaseOff,
  Shake,
  Beat,
  Strike,
  RunAground,
  Founder,
  Sink,
  /** `effects` follow a pass, and `otherwise` a failure. */
  Check,
  IfRam,
  IfEngines,
  IfVolatile,
  IfRowing,
  IfNearLand,
  OnAttacker,
}

/** The first of a chain of effects, or null for none. */
export type Effects = Effect | null;

/** One thing that a table's row does. Every kind has the same shape, which keeps the code that applies them fast. */
export class Effect {
  amount = 0;
  /** Rolled in place of `amount`. */
  roll: Roll | null = null;
  share = 0.5;
  part = Part.Hull;
  group = Group.Crew;
  table: Table<Effects> | null = null;
  effects: Effects = null;
  otherwise: Effects = null;
  next: Effects = null;

  constructor(readonly does: Does) {}
}
