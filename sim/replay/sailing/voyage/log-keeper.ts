import type { Mishap } from "../../../rules/sailing/crew-check.ts";
import type { Vessel } from "../../../rules/sailing/vessel.ts";
import type { Cruise } from "../../../rules/sailing/voyage/cruise.ts";
import type { CruiseTrace } from "../../../rules/sailing/voyage/trace.ts";
import type { Ship } from "../../../scenario/sailing/ship-schema.ts";
import { LogKeeper } from "../../voyage/log-keeper.ts";
import { joined } from "../../words.ts";
import { mishapWords } from "../row-words.ts";

function bandName({ band }: Vessel): string {
  return band.check.path.slice(band.check.path.indexOf(".") + 1);
}

/** Tells a Sailing voyage. */
export class CruiseKeeper extends LogKeeper<Ship, Vessel, Cruise> implements CruiseTrace {
  protected introduce(vessel: Vessel): string {
    return `${this.desk.cast.specOf(vessel).type} with a ${bandName(vessel)} crew, navigation ${vessel.plan.navigation}`;
  }

  protected describeTurn(weather: string): string {
    const { turn, shared } = this.voyage;
    return `watch ${((turn - 1) % shared.turnsADay) + 1}, ${weather}`;
  }

  navigates(rolled: number, skill: number): void {
    this.note(`navigation ${rolled} against ${skill}, ${rolled > skill ? `${rolled - skill}% off` : "on"} course`);
  }

  repairs(): void {
    this.note("halted for repairs");
  }

  checksCrew(vessel: Vessel, mishap: Mishap): void {
    const hull = mishap.damage > 0 && !vessel.sinking && `hull ${vessel.hull} of ${vessel.plan.hull}`;
    this.say(
      `${this.name(vessel)} makes a crew check for the ${this.peril} (${this.rolled}): ${joined([mishapWords(mishap), hull], "; ")}`,
    );
  }
}
