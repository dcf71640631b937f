import type { Measure } from "./plan.ts";

/** The names of the rules core's causes, in its order, and what they are called in a sentence. */
export const CAUSE_NAMES = ["missiles", "artillery", "ram", "fire", "melee", "sea"] as const;
export const CAUSE_WORDS = ["missiles", "artillery", "ramming", "fire", "melee", "the sea"] as const;

type Details = Omit<Measure, "name" | "kind" | "scale"> & { readonly scale?: number };

function measure(kind: Measure["kind"], details: Details): Measure {
  const name = [details.fleet, details.family, details.part].filter((word) => word !== undefined).join(".");
  return { name, kind, scale: 1, ...details };
}

export function rate(details: Details): Measure {
  return measure("rate", details);
}

export function amount(details: Details & { readonly unit: string }): Measure {
  return measure("amount", details);
}

/** What makes a count of ships a share of the fleet: its size, or the slot that holds a size that is drawn. */
export function shareOf(size: number | null, sizeSlot: number): { scale: number } | { per: number } {
  return size === null ? { per: sizeSlot } : { scale: size };
}
