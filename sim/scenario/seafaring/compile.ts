import type { Engagement } from "../../rules/seafaring/engagement.ts";
import type { Ship } from "../../rules/seafaring/ship.ts";
import { EngagementPlan } from "../engagement/engagement-plan.ts";
import type { EngagementSetup } from "../setup.ts";
import { arenaOf } from "./arena.ts";
import { compileBook } from "./compile-rules.ts";
import type { SeafaringSetup, Ship as ShipSpec } from "./ship-schema.ts";

export type SeafaringEngagement = EngagementPlan<ShipSpec, Ship, Engagement>;

export function compileSeafaring(setup: SeafaringSetup): SeafaringEngagement {
  return new EngagementPlan(
    setup,
    setup.engagement as EngagementSetup,
    arenaOf(compileBook(setup.book, setup.rulings)),
  );
}
