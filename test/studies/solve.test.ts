import { describe, expect, test } from "vitest";
import { terminalFindings } from "../../reports/index.ts";
import { Dice, Stream } from "../../sim/dice/dice.ts";
import { CERTAIN } from "../../sim/dice/odds.ts";
import { countTrials } from "../../sim/run/counter.ts";
import { solveLine } from "../../sim/studies/solve/line.ts";
import { Prober } from "../../sim/studies/solve/prober.ts";
import { solveSmallestChange } from "../../sim/studies/solve/smallest-change.ts";
import { ARCHERS, DUEL, KINDS } from "../reports/kinds.ts";
import { planOf, refusal, resultsOf } from "../support/studies.ts";

const solving = (vary, until = { "burners.score": "50%" }) => ({ ...DUEL, solve: { vary, until } });

describe("on a known curve", () => {
  /** A search for the settings at which a coin of this chance is fair. Each path runs from 0 to its `most`. */
  function proberFor(chance, paths, { trials = 20_000, seed = 1 } = {}) {
    const dice = new Dice(seed, Stream.Fighting);
    const coin = (settings) =>
      planOf({ kind: "rate" }, (trial) => {
        dice.start(trial);
        return Number(dice.draw() / CERTAIN < chance(settings));
      });
    const runner = { play: async (plans, { from, to }, keep) => countTrials(plans, keep, from, to, Infinity) };
    const dials = Object.entries(paths).map(([path, { most, was, choices }]) => {
      if (choices) return { path, values: choices, was: choices[0] };
      const values = Array.from({ length: most + 1 }, (_, value) => value);
      return { path, values, numbers: values, was };
    });
    return new Prober(runner, dials, [{ metric: "m", value: 0.5, unit: 1 }], coin, trials);
  }

  test("the span holds the true answer 95% of the time", async () => {
    const seeds = 150;
    let held = 0;
    for (let seed = 0; seed < seeds; seed++) {
      const prober = proberFor(({ x }) => 0.5 + (x - 370) / 1500, { x: { most: 1000 } }, { trials: 2000, seed });
      const { crossings } = await solveLine(prober);
      expect(crossings).toHaveLength(1);
      expect(crossings[0].to - crossings[0].from).toBeLessThan(110);
      held += Number(crossings[0].from <= 370 && crossings[0].to >= 370);
    }
    expect(held / seeds).toBeGreaterThan(0.95 - 3 * Math.sqrt((0.95 * 0.05) / seeds));
  });

  test("a target that is crossed twice gives both places, and the answer nearer the written value", async () => {
    const hill = ({ x }) => 0.9 - Math.abs(x - 50) / 50;
    const { crossings, probe } = await solveLine(proberFor(hill, { x: { most: 100, was: 60 } }));
    expect(crossings.map(({ from, to }) => [from, to])).toEqual([
      [30, 30],
      [70, 70],
    ]);
    expect(probe.settings).toEqual({ x: 70 });
  });

  test("a peak between the scanned values is found", async () => {
    const spike = ({ x }) => 0.1 + 0.5 * Math.exp(-(((x - 530) / 25) ** 2));
    expect((await solveLine(proberFor(spike, { x: { most: 1000 } }))).crossings).toHaveLength(2);
  });

  test("a target out of reach on a slowly rising curve is nearest at the end of the span", async () => {
    for (let seed = 0; seed < 5; seed++) {
      const answer = await solveLine(proberFor(({ x }) => 0.2 + x / 50_000, { x: { most: 400, was: 0 } }, { seed }));
      expect([answer.outcome, answer.probe.settings.x > 390]).toEqual(["out of reach", true]);
    }
  });

  test("a step over the target gives the values on either side, and the nearer of them", async () => {
    const answer = await solveLine(proberFor(({ x }) => (x < 37 ? 0.2 : 0.6), { x: { most: 100 } }));
    expect(answer).toMatchObject({ outcome: "between", crossings: [{ from: 36, to: 37, between: true }] });
    expect(answer.probe.settings).toEqual({ x: 37 });
  });

  test("of a million combinations, the smallest change is found", async () => {
    // The chance is a half where x * y is 360,000, and the nearest such place to (200, 200) is (600, 600).
    const paths = { x: { most: 1000, was: 200 }, y: { most: 1000, was: 200 } };
    const { probe, outcome } = await solveSmallestChange(proberFor(({ x, y }) => (x * y) / 720_000, paths));
    expect(outcome).toBe("met");
    expect(Math.abs(probe.change - 0.8)).toBeLessThan(0.025);
  });

  test("a target that only another choice can reach is met, where the numbers are too many to try", async () => {
    const paths = { x: { most: 1000, was: 0 }, y: { most: 1000, was: 0 }, bow: { choices: ["short", "long"] } };
    const chance = ({ x, y, bow }) => (bow === "short" ? 0.45 : (x + y) / 3900);
    const { probe, outcome } = await solveSmallestChange(proberFor(chance, paths));
    expect([outcome, probe.settings.bow]).toEqual(["met", "long"]);
  });

  test("only the path that does most for its change is moved", async () => {
    const paths = { x: { most: 100, was: 50 }, y: { most: 100, was: 50 }, z: { most: 100, was: 50 } };
    const chance = ({ x, y }) => 0.1 + (x - 50) / 50 + (y - 50) / 300;
    expect((await solveSmallestChange(proberFor(chance, paths))).probe.settings).toEqual({ x: 70, y: 50, z: 50 });
  });
});

describe("on a scenario", () => {
  const missOf = ({ metrics }) => Math.abs(metrics["burners.score"].mean - 0.5);

  test("it finds the full sweep's answer with under a fifth of its trials, and confirms it as that cell", async () => {
    const vary = { [ARCHERS]: { from: 0, to: 20 } };
    const { cells } = await resultsOf({ ...DUEL, trials: 3000, sweep: vary });
    const [best] = cells.toSorted((a, b) => missOf(a) - missOf(b));
    const { solution } = await resultsOf({ ...solving(vary), trials: 3000 });
    expect(solution.settings).toEqual(best.settings);
    expect(solution.metrics).toEqual(best.metrics);
    expect(solution.trials).toBeLessThan((cells.length * 3000) / 5);
  });

  test("a target out of reach is said to be, with the nearest value", async () => {
    const results = await resultsOf({ ...solving({ [ARCHERS]: { from: 1, to: 5 } }), trials: 2000 });
    expect(results.solution).toMatchObject({ outcome: "out of reach", confirmed: false, settings: { [ARCHERS]: 5 } });
    expect(terminalFindings(results)).toContain(
      "The target is out of reach: no value of burners’ caravel archers from 1 to 5",
    );
  });

  test("what is to be pasted holds only the paths that change, and the target is the headline", async () => {
    const vary = { [ARCHERS]: [2, 10], "fleets.bowmen.ships.caravel.archers": [1, 20] };
    const { solution, metric } = await resultsOf(solving(vary, { "bowmen.score": "100%" }));
    expect(solution.patch).toEqual({ fleets: { burners: { ships: { caravel: { archers: 2 } } } } });
    expect(metric).toBe("bowmen.score");
  });

  test("it chooses from a list, through a wildcard", async () => {
    const { solution } = await resultsOf(
      solving({ "fleets.*.ships.*.arrows": ["fire", "plain"] }, { "bowmen.hull-lost": 0 }),
    );
    expect(solution.settings).toEqual({ "fleets.*.ships.*.arrows": "plain" });
    expect(Object.keys(solution.patch.fleets)).toEqual(["burners", "bowmen"]);
  });

  test("a Sailing voyage is solved for a fraction, through a param, to the precision asked for", async () => {
    const { solution, cells } = await resultsOf({
      ...KINDS["voyage-sweep"],
      sweep: null,
      trials: null,
      precision: "4%",
      params: { miles: 100 },
      voyage: { miles: "$miles" },
      solve: { vary: { "params.miles": { from: 50, to: 600 } }, until: { "traders.days": 3 } },
    });
    expect(solution).toMatchObject({ outcome: "met", confirmed: true });
    expect(solution.probes.some(({ settings }) => !Number.isInteger(settings["params.miles"]))).toBe(true);
    const { low, high } = cells[0].metrics["traders.arrived"];
    expect(high - low).toBeLessThanOrEqual(0.08);
  });

  test("the YAML to paste gives the solution, even for part of a list", async () => {
    const route = { ...KINDS.voyage, voyage: { legs: [{ miles: 100 }, { miles: 50 }] } };
    const solve = { vary: { "voyage.legs.1.miles": { from: 50, to: 900, step: 50 } }, until: { "convoy.days": 12 } };
    const { solution } = await resultsOf({ ...route, solve });
    expect(solution.settings["voyage.legs.1.miles"]).not.toBe(50);
    expect((await resultsOf({ ...route, ...solution.patch })).cells[0].metrics).toEqual(solution.metrics);
  });

  test.each([
    [solving({ [ARCHERS]: { from: 0, to: 30 } }), /archers: 21: .*deck space for 20/],
    [
      solving({ [ARCHERS]: { from: 0, to: 20 }, "fleets.burners.ships.caravel.marines": [0, 5] }),
      /archers: 20, .*marines: 5/,
    ],
    [solving({ [ARCHERS]: { from: 0, to: 5, step: 0.5 } }), /whole number/],
    [solving({ [ARCHERS]: [3] }), /only one value/],
    [solving({}), /vary needs a path/],
    [solving({ [ARCHERS]: [1, 2] }, {}), /until needs a metric/],
    [solving({ [ARCHERS]: [1, 2] }, { "burners.scor": "50%" }), /burners\.score/],
    [solving({ [ARCHERS]: [1, 2] }, { "burners.score": 50 }), /is a rate/],
    [solving({ [ARCHERS]: [1, 2] }, { rounds: "50%" }), /is an amount/],
    [{ ...KINDS.solve, sweep: { "engagement.range": [1, 2] } }, /solve can't be combined with sweep/],
  ])("a solve that can't be played is refused before the run (%#)", async (scenario, message) => {
    expect(await refusal(scenario)).toMatch(message);
  });
});
