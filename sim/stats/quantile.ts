import { normal, studentt } from "jstat";
import { memo } from "../dice/memo.ts";

/** The chance that an ordinary interval misses. */
export const RISK = 0.05;

/** How many standard errors a two-sided interval reaches, if it may miss with chance `risk`. */
export const zScore = memo(256, (risk: number) => -normal.inv(risk / 2, 0, 1));

const tScores = memo(256, (risk: number) => memo(4096, (freedom: number) => -studentt.inv(risk / 2, freedom)));

/** As `zScore`, where the standard error is itself estimated from `samples` samples. */
export function tScore(risk: number, samples: number): number {
  return tScores(risk)(Math.max(1, Math.round(samples - 1)));
}
