import type { Roll } from "../../dice/roll.ts";
import { Cause } from "../ledger.ts";
import type { Effects } from "./effect.ts";
import type { Ship } from "./ship.ts";

/** Hits of one kind, by one ship on another. The records are reused. */
export class Hit {
  count = 0;
  cause = Cause.Missiles;
  effects: Effects = [];
  /** What `weapon` damage rolls. */
  weapon: Roll | null = null;
  /** The weapon damage that the hit now landing has dealt. */
  hull = 0;
  crippling = 0;

  constructor(
    public attacker: Ship,
    public target: Ship,
  ) {}
}
