import { describe, expect, test } from "vitest";
import { compile } from "../../../../sim/scenario/compile.ts";
import { expectToAgree, sample } from "../../../support/sample.ts";
import { setupOf } from "../../../support/setup-of.ts";

// The figures here were worked out in fractions from the printed tables.

const WINDS = ["calm", "light-breeze", "good-breeze", "good-wind", "strong-wind", "stormy"];
const STORMY = 5;
const FIRST = 6;
const HARMLESS = { "crew-checks": { competent: { roll: "1d100", rows: { "01-00": "safe" } } } };

function scenario(ship, voyage, more = {}) {
  return {
    rulebook: "sailing",
    fleets: { traders: { ships: { vessel: { type: "caravel", ...ship } } } },
    voyage,
    ...more,
  };
}

function oddsOf({ outcomes }, results) {
  return Array.from({ length: results }, (_, result) =>
    outcomes.reduce((sum, outcome) => sum + (outcome.result === result ? outcome.chance : 0), 0),
  );
}

/** The odds of each wind after each wind, and then in the first watch, as they were compiled. */
function transitions(ruling = "strong-wind") {
  const { voyage } = compile(setupOf(scenario({}, { days: 1 }, { rulings: { "after-storm": ruling } })));
  return voyage.winds.columns.map((column) => oddsOf(column, WINDS.length));
}

function after(odds, matrix) {
  return WINDS.map((_, next) => odds.reduce((sum, chance, wind) => sum + chance * matrix[wind][next], 0));
}

function near(values, digits = 4) {
  return values.map((value) => expect.closeTo(value, digits));
}

/** A share that is known, with the standard error that so many trials would have. */
function known(share, trials) {
  return { mean: share, error: Math.sqrt((share * (1 - share)) / trials) };
}

describe("the wind", () => {
  test("follows the printed columns, and starts on the good breeze's", () => {
    const goodBreeze = [0.05, 0.2, 0.45, 0.2, 0.1, 0];
    const strongWind = [0, 0, 0.05, 0.2, 0.45, 0.3];
    const printed = [
      [0.55, 0.35, 0.1, 0, 0, 0],
      [0.25, 0.4, 0.25, 0.1, 0, 0],
      goodBreeze,
      [0, 0.05, 0.2, 0.45, 0.25, 0.05],
      strongWind,
      strongWind,
      goodBreeze,
    ];
    expect(transitions()).toEqual(printed.map((row) => near(row, 12)));
  });

  test.each([
    ["strong-wind", [0.10025, 0.14162, 0.19416, 0.22105, 0.22899, 0.11393], 10 / 7],
    ["good-breeze", [0.14667, 0.20336, 0.24938, 0.20044, 0.14625, 0.0539], 1],
    ["lingering", [0.07555, 0.10699, 0.14505, 0.17479, 0.2103, 0.28732], 4],
  ])("settles to known shares under after-storm: %s", (ruling, shares, stormLength) => {
    const matrix = transitions(ruling);
    let odds = matrix[FIRST];
    for (let watch = 0; watch < 300; watch++) odds = after(odds, matrix);
    expect(odds).toEqual(near(shares));
    expect(1 / (1 - matrix[STORMY][STORMY])).toBeCloseTo(stormLength, 10);
  });

  test.each([["strong-wind"], ["good-breeze"], ["lingering"]])("brings the first storm as soon under %s", (ruling) => {
    const matrix = transitions(ruling);
    const stormless = [1];
    for (let odds = matrix[FIRST]; stormless.length < 1000; odds = after(odds, matrix)) {
      odds = odds.with(STORMY, 0);
      stormless.push(odds.reduce((sum, chance) => sum + chance));
    }
    expect(stormless.reduce((sum, chance) => sum + chance)).toBeCloseTo(236580 / 12751, 6);
    expect([6, 18, 42, 84].map((watch) => 1 - stormless[watch])).toEqual(
      near([0.249291, 0.633745, 0.910219, 0.992327], 5),
    );
  });
});

describe("miles, for an undamaged vessel that keeps its course", () => {
  test.each([
    ["small-cog", 103.438449, 17.7639, 21.4324],
    ["large-cog", 97.234314, 16.8562, 20.5247],
    ["great-cog", 91.09503, 16.1143, 19.7828],
    ["caravel", 142.288647, 24.4019, 29.392],
    ["carrack", 131.210092, 22.7772, 27.5052],
  ])("a %s makes the expected miles in its first day and in the long run", (type, firstDay, watch, withStorms) => {
    const miles = (days, trials, rulings = {}) =>
      sample(scenario({ type, navigation: 100 }, { days }, { rules: HARMLESS, rulings }), trials)["traders.miles"];
    expectToAgree(miles(1, 20_000), firstDay);
    expectToAgree(miles(3000, 40), watch * 18_000);
    expectToAgree(miles(3000, 40, { "storm-speed": "strong-wind" }), withStorms * 18_000);
  });

  test.each([
    [20, 32.4],
    [21, 31.6],
    [50, 12.75],
    [70, 4.65],
    [71, 4.35],
    [90, 0.55],
  ])("a navigator of skill %i wastes %f in 100", (navigation, margin) => {
    const voyage = sample(scenario({ navigation }, { days: 50 }, { conditions: { weather: "good-breeze" } }), 1000);
    expectToAgree(voyage["traders.miles"], 300 * 23 * (1 - margin / 100));
  });
});

describe("the chance of loss to the weather in 1, 3, 7, 14 and 30 days", () => {
  const TRIALS = 15_000;
  test.each([
    ["green", {}, [0.068132, 0.260408, 0.54173, 0.805766, 0.976514]],
    ["skilled", {}, [0, 0.000211, 0.006184, 0.057944, 0.377321]],
    ["green", { "storm-checks": "once-a-storm" }, [0.055964, 0.208971, 0.451318, 0.713561, 0.941608]],
    ["skilled", { "storm-checks": "once-a-storm" }, [0, 0.000005, 0.000717, 0.013251, 0.163574]],
    ["green", { damage: "of-remaining" }, [0.068131, 0.260297, 0.540217, 0.800125, 0.970229]],
    ["skilled", { damage: "of-remaining" }, [0, 0, 0, 0, 0]],
    ["green", { "after-storm": "good-breeze" }, [0.051952, 0.169966, 0.36197, 0.598116, 0.866264]],
    ["skilled", { "after-storm": "good-breeze" }, [0, 0, 0.000046, 0.001745, 0.043604]],
    ["green", { "after-storm": "lingering" }, [0.09355, 0.393852, 0.745263, 0.946106, 0.998656]],
    ["skilled", { "after-storm": "lingering" }, [0, 0.007633, 0.114938, 0.445486, 0.905834]],
  ])("for a %s crew under %o", (crew, rulings, chances) => {
    [1, 3, 7, 14, 30].forEach((days, at) => {
      const { mean } = sample(scenario({ crew }, { days }, { rulings }), TRIALS)["traders.sunk"];
      expectToAgree({ mean, error: 0 }, known(chances[at], TRIALS), `${days} days`);
    });
  });
});

describe("the event charts", () => {
  test.each([
    ["harbour", [0.3, 0.1, 0.2, 0.1, 0.04, 0.01, 0.25], 2.1],
    ["coastal", [0.3, 0, 0.15, 0.05, 0.05, 0.05, 0.4], 4.2],
    ["open-sea", [0.05, 0, 0.03, 0.02, 0.02, 0.18, 0.7], 8.4],
  ])("%s waters give the printed odds, and a known number of hostiles a week", (waters, odds, hostiles) => {
    const week = scenario({}, { days: 7 }, { conditions: { waters }, rules: HARMLESS });
    const [column] = compile(setupOf(week)).voyage.lookout.chart.columns;
    expect(oddsOf(column, 7)).toEqual(near(odds, 12));
    const { "met.pirate": pirates, "met.monster": monsters } = sample(week, 10_000);
    expectToAgree({ mean: pirates.mean + monsters.mean, error: Math.hypot(pirates.error, monsters.error) }, hostiles);
  });
});
