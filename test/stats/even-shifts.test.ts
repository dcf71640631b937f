import { expect, test } from "vitest";
import { evenShifts } from "../../sim/stats/even-shifts.ts";

const GAPS = [-0.3, -0.1, 0, 0.1, 0.3];

test("each entry is shifted by its strength, measured from the anchor's", () => {
  const strengths = [0.05, -0.04, 0.1];
  const responses = [
    [0, 1],
    [0, 2],
    [1, 2],
  ].map((pair) => ({
    pair,
    gaps: GAPS,
    scores: GAPS.map((gap) => 0.5 + 1.1 * (strengths[pair[0]] - strengths[pair[1]] - gap)),
  }));
  const shifts = evenShifts(3, responses, 1, 0.3);
  for (const [at, wanted] of [0.09, 0, 0.14].entries()) expect(shifts[at]).toBeCloseTo(wanted, 2);
});

test("an entry that draws at any handicap, or meets nobody, is left where it is", () => {
  const shifts = evenShifts(3, [{ pair: [0, 1], gaps: GAPS, scores: GAPS.map(() => 0.5) }], 0, 0.3);
  for (const shift of shifts) expect(shift).toBeCloseTo(0, 4);
});
