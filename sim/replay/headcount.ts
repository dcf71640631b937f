import type { Headcount } from "../rules/crew.ts";
import { counted, joined } from "./words.ts";

const RANKS = {
  sailors: "sailor",
  rowers: "rower",
  marines: "marine",
  archers: "archer",
  artillerists: "artillerist",
  officers: "officer",
};

/** Who is aboard, or with `less`, who has been lost. */
export function headcount(people: Headcount, less?: Headcount): string {
  const ranks = Object.keys(RANKS) as (keyof Headcount)[];
  const counts = ranks.map((rank) => people[rank] - (less?.[rank] ?? 0));
  return joined(counts.map((count, at) => count && counted(count, RANKS[ranks[at]])));
}
