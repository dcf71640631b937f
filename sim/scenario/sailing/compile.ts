import type { Engagement } from "../../rules/sailing/engagement.ts";
import type { Vessel } from "../../rules/sailing/vessel.ts";
import { EngagementPlan } from "../engagement/engagement-plan.ts";
import type { EngagementSetup } from "../setup.ts";
import { arenaOf } from "./arena.ts";
import { compileBook } from "./compile-rules.ts";
import type { SailingSetup, Ship } from "./ship-schema.ts";

export function compileSailing(setup: SailingSetup): EngagementPlan<Ship, Vessel, Engagement> {
  return new EngagementPlan(
    setup,
    setup.engagement as EngagementSetup,
    arenaOf(compileBook(setup.book, setup.rulings)),
  );
}
