import type { Roll } from "../../dice/roll.ts";
import { Cause } from "../ledger.ts";

/** The hit that is landing. A battle has just the one record. */
export class Hit {
  cause = Cause.Missiles;
  /** What `weapon` damage rolls. */
  weapon: Roll | null = null;
  /** The weapon damage that it has dealt so far. */
  hull = 0;
  crippling = 0;

  begin(cause: Cause, weapon: Roll | null): void {
    this.cause = cause;
    this.weapon = weapon;
    this.hull = this.crippling = 0;
  }
}
