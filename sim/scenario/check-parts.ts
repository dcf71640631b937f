import type { FightBook } from "./book-parts.ts";
import type { Fault } from "./rule-set.ts";

export function checkRanges(weapon: Partial<Record<"least" | "short" | "medium" | "long", number>>): Fault[] {
  const given = (["least", "short", "medium", "long"] as const).filter((key) => weapon[key] !== undefined);
  return given.slice(1).flatMap((key, at) => {
    const [near, far] = [weapon[given[at]] ?? 0, weapon[key] ?? 0];
    return near <= far
      ? []
      : [{ keys: [key], message: `${key} range (${far}) is under ${given[at]} range (${near}); ranges must rise` }];
  });
}

export function checkLookouts({ engagement }: FightBook): Fault[] {
  if (engagement["crows-nest"].feet > engagement.deck.feet) return [];
  return [{ keys: ["engagement", "crows-nest", "feet"], message: "the crow's nest must be higher than the deck" }];
}

export function checkArmours(armours: Readonly<Record<string, unknown>>): Fault[] {
  return armours.none
    ? []
    : [{ keys: ["armours"], message: "hands and officers wear the armour called none; keep it" }];
}
