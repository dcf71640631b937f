import type { Combatant } from "../rules/combatant.ts";
import type { Side } from "../rules/side.ts";
import type { Launcher } from "../scenario/launcher.ts";
import type { Settled, ShipSetup } from "../scenario/setup.ts";

/** Who is who in one trial. */
export class Cast<Spec extends ShipSetup, Ship extends Combatant> {
  private readonly roles = new Map<Ship, { name: string; spec: Settled<Spec> }>();

  /** Each launcher's fleet must have been launched on the side at its position. */
  constructor(
    readonly launchers: readonly Launcher<Spec, Ship>[],
    readonly sides: readonly Side<Ship>[],
  ) {
    const entries = launchers.flatMap(({ fleet }) => fleet.ships.map(({ name }) => name));
    launchers.forEach(({ fleet, specs }, at) => {
      const ships = sides[at].roster.slice(0, sides[at].size);
      const launched = ships.flatMap((ship) => specs.get(ship.plan) ?? []);
      const names = launched.map(({ name }) => name);
      const owner = fleet.name + (fleet.name.endsWith("s") ? "' " : "'s ");
      names.forEach((name, place) => {
        const shared = entries.indexOf(name) !== entries.lastIndexOf(name);
        const first = names.indexOf(name);
        const numbered = first !== names.lastIndexOf(name) ? ` no. ${place - first + 1}` : "";
        this.roles.set(ships[place], { name: `${shared ? owner : "the "}${name}${numbered}`, spec: launched[place] });
      });
    });
  }

  nameOf(ship: Ship): string {
    return this.roles.get(ship)?.name ?? "a ship";
  }

  specOf(ship: Ship): Settled<Spec> {
    return this.roles.get(ship)?.spec as Settled<Spec>;
  }

  fleetOf(side: Side<Ship>): string {
    return this.launchers[this.sides.indexOf(side)].fleet.name;
  }
}
