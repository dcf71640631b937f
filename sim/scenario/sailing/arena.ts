import { consult } from "../../rules/consult.ts";
import { Engagement } from "../../rules/sailing/engagement.ts";
import { Vessel } from "../../rules/sailing/vessel.ts";
import { horizon } from "../compile-fight.ts";
import type { Arena } from "../engagement/engagement-plan.ts";
import type { CompiledBook } from "./compile-rules.ts";
import { compileVessel } from "./compile-vessel.ts";
import type { Ship } from "./ship-schema.ts";

export function arenaOf(compiled: CompiledBook): Arena<Ship, Vessel, Engagement> {
  const { book, rules, winds, windAfter } = compiled;
  return {
    compile: (ship) => compileVessel(compiled, ship),
    build: (plan, ledger) => new Vessel(plan, ledger),
    battle: (dice) => new Engagement(rules, dice, winds[book.defaults.weather]),
    horizon: (lookout) => horizon(book, lookout),
    scene({ weather }) {
      const named = weather === "roll" ? null : winds[weather];
      const firstWatch = windAfter[book.watches["first-wind"]];
      return (battle, dice) => {
        battle.wind = named ?? consult(firstWatch, 0, dice, battle.trace);
      };
    },
  };
}
