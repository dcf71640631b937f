import { compileTable } from "../../dice/table.ts";
import { consult } from "../../rules/consult.ts";
import { Engagement } from "../../rules/seafaring/engagement.ts";
import { Ship } from "../../rules/seafaring/ship.ts";
import { horizon } from "../compile-fight.ts";
import type { Arena } from "../engagement/engagement-plan.ts";
import type { CompiledBook } from "./compile-rules.ts";
import { compileShip } from "./compile-ship.ts";
import type { Ship as ShipSpec } from "./ship-schema.ts";

export function arenaOf(compiled: CompiledBook): Arena<ShipSpec, Ship, Engagement> {
  const { book, rules } = compiled;
  return {
    compile: (ship) => compileShip(compiled, ship),
    build: (plan, ledger) => new Ship(plan, ledger),
    battle: (dice) => new Engagement(rules, dice, book.weather[book.defaults.weather]),
    horizon: (lookout) => horizon(book, lookout),
    scene({ weather, season, waters }) {
      const nearLand = book.waters[waters]["near-land"];
      const named = weather === "roll" ? null : book.weather[weather];
      // A fight has no yesterday, so weather that must follow another kind is that kind.
      const table = compileTable(
        `seasons.${season}`,
        book.seasons[season],
        (name) => book.weather[book.weather[name]["only-after"] ?? name],
      );
      return (battle, dice) => {
        battle.nearLand = nearLand;
        battle.weather = named ?? consult(table, 0, dice, battle.trace);
      };
    },
  };
}
