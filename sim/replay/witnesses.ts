import type { SailingSetup } from "../scenario/sailing/ship-schema.ts";
import type { SeafaringSetup } from "../scenario/seafaring/ship-schema.ts";
import type { Setup } from "../scenario/setup.ts";
import { cruiseWitness } from "./sailing/voyage/witness.ts";
import { sailingWitness } from "./sailing/witness.ts";
import { passageWitness } from "./seafaring/voyage/witness.ts";
import { seafaringWitness } from "./seafaring/witness.ts";
import type { Witness } from "./witness.ts";

/** Each takes only setups of its own rule set. */
const witnesses: Record<string, (setup: never) => Witness> = {
  seafaring: (setup: SeafaringSetup) => (setup.voyage ? passageWitness(setup) : seafaringWitness(setup)),
  sailing: (setup: SailingSetup) => (setup.voyage ? cruiseWitness(setup) : sailingWitness(setup)),
};

export function witnessFor(setup: Setup): Witness {
  return witnesses[setup.ruleSet](setup as never);
}
