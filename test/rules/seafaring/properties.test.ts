import fc from "fast-check";
import { expect, test } from "vitest";
import { witnessFor } from "../../../sim/replay/witnesses.ts";
import { Fate } from "../../../sim/rules/combatant.ts";
import { compileSeafaring } from "../../../sim/scenario/seafaring/compile.ts";
import { rulings } from "../../../sim/scenario/seafaring/rulings.ts";
import { expectToAgree, expectToExceed, outcomeOf, sample } from "../../support/sample.ts";
import { setupOf } from "../../support/setup-of.ts";
import { planOf, scenarioOf } from "./fight.ts";
import { battles, duels, fights } from "./random-fights.ts";

const TRIALS = [0, 1, 2, 3, 4, 5];

function always(arbitrary, numRuns, holds) {
  fc.assert(fc.property(arbitrary, holds), { seed: 1, numRuns, endOnFailure: true });
}

function played(plan, trial) {
  plan.play(trial);
  return [...plan.outcome];
}

test("every fight ends, with its people and its ships accounted for", () => {
  always(fights, 100, (fight) => {
    const plan = planOf(...fight);
    for (const trial of TRIALS) {
      expect(played(plan, trial).every((value) => Number.isInteger(value) && value >= 0)).toBe(true);
      const outcome = outcomeOf(plan);
      expect(outcome["a.win"] + outcome["b.win"] + outcome.draw).toBe(1);
      expect(outcome.minutes).toBeLessThan(750);
      for (const [at, { roster, size }] of plan.battle.sides.entries()) {
        const ships = roster.slice(0, size);
        const total = (read) => ships.reduce((sum, ship) => sum + read(ship), 0);
        expect(outcome).toMatchObject({
          [`${"ab"[at]}.deaths`]: total(({ plan, crew }) => plan.people - crew.hands - crew.troops - crew.officers),
          [`${"ab"[at]}.hull-lost`]: total(({ plan, hull }) => plan.hull - hull),
          [`${"ab"[at]}.sunk`]: total(({ hull }) => Number(hull === 0)) / size,
          [`${"ab"[at]}.captured`]: total(({ fate }) => Number(fate === Fate.Struck)) / size,
        });
        expect(ships.every(({ crew }) => Object.values(crew).every((count) => count >= 0))).toBe(true);
      }
    }
  });
});

test("a trial is the same played fresh as after others", () => {
  always(fights, 100, (fight) => {
    const setup = setupOf(scenarioOf(...fight));
    const used = compileSeafaring(setup);
    for (const trial of TRIALS) expect(played(used, trial)).toEqual(played(compileSeafaring(setup), trial));
  });
});

test("a round that skips its idle steps ends as one that takes them all", () => {
  const pinned = { get: () => true, set() {} };
  always(fights, 100, (fight) => {
    const setup = setupOf(scenarioOf(...fight));
    const [quick, thorough] = [compileSeafaring(setup), compileSeafaring(setup)];
    const { battle } = thorough;
    const playRound = battle.playRound.bind(battle);
    Object.defineProperties(battle, { astir: pinned, bloodied: pinned });
    battle.playRound = () => {
      for (const ship of battle.ships.slice(0, battle.count)) {
        battle.refit(ship);
        ship.maimed = ship.awaitsOrders = true;
      }
      return playRound();
    };
    for (const trial of TRIALS) expect(played(quick, trial)).toEqual(played(thorough, trial));
  });
});

test("a ruling that is said not to touch a fight changes none of its trials", () => {
  always(duels, 40, (fight) => {
    const setup = setupOf(scenarioOf(...fight));
    const outcomes = (changes) => {
      const plan = compileSeafaring({ ...setup, rulings: { ...setup.rulings, ...changes } });
      return TRIALS.map((trial) => played(plan, trial));
    };
    const idle = Object.entries(rulings).filter(([, { touches }]) => !touches(setup));
    const other = ([name, { choices }]) => [name, Object.keys(choices).find((one) => one !== setup.rulings[name])];
    expect(outcomes(Object.fromEntries(idle.map(other)))).toEqual(outcomes({}));
  });
});

test("a replayed trial is the one that was counted, and is told in whole words", () => {
  always(fights, 40, (fight) => {
    const setup = setupOf(scenarioOf(...fight));
    const [plan, witness] = [compileSeafaring(setup), witnessFor(setup)];
    for (const trial of [0, 7]) {
      plan.play(trial);
      const outcome = outcomeOf(plan);
      const { headline, chapters } = witness.tell(trial);
      expect(headline).toContain(outcome.draw ? "A draw" : `A win for ${outcome["a.win"] ? "a" : "b"}`);
      expect(headline).toContain(`after ${outcome.rounds} round`);
      expect(chapters.at(-1).lines.at(-1)).toContain(`and ${outcome["b.deaths"]} pe`);
      expect(JSON.stringify(chapters)).not.toMatch(/undefined|NaN|\[object/);
    }
  });
});

test.each([
  ["ships", duels, 12, 600],
  ["fleets", battles, 6, 200],
])("mirrored %s are even", (_, arbitrary, runs, trials) => {
  always(arbitrary, runs, ([fleet, , rest]) => {
    expectToAgree(sample(scenarioOf(fleet, fleet, rest), trials)["a.score"], 0.5);
  });
});

test.each([
  ["ships", duels, 12, 600],
  ["fleets", battles, 6, 200],
])("the order in which %s are listed changes no odds", (_, arbitrary, runs, trials) => {
  always(arbitrary, runs, ([a, b, rest]) => {
    const listed = sample(scenarioOf(a, b, rest), trials);
    const swapped = sample(scenarioOf(b, a, { ...rest, seed: 2 }), trials);
    for (const metric of ["score", "deaths", "hull-lost"])
      expectToAgree(listed[`a.${metric}`], swapped[`b.${metric}`], metric);
  });
});

function veteransScore(type, tactic) {
  const ship = { type, tactic, marines: 8 };
  return sample(scenarioOf({ ...ship, crew: "veteran" }, ship, { range: 250 }), 3000)["a.score"];
}

test.each(["dromond", "great-galley", "longship"])("the better crew wins more ramming duels of the %s", (type) => {
  expectToExceed(veteransScore(type, "ram"), 0.5);
});

test.each(["caravel", "longship"])("the better crew wins no fewer boardings of the %s", (type) => {
  const { mean, error } = veteransScore(type, "board");
  expect(mean).toBeGreaterThan(0.5 - 4 * error);
});

test("five hundred ships a side fight to a finish", () => {
  const fleet = [
    { type: "dromond", tactic: "ram", count: 250, archers: 10 },
    { type: "longship", tactic: "board", count: 250, marines: 30, target: "spread" },
  ];
  const found = sample(scenarioOf(fleet, fleet), 2);
  expect(found["a.sunk"].mean + found["a.captured"].mean).toBeGreaterThan(0.25);
  expect(found["b.sunk"].mean + found["b.captured"].mean).toBeGreaterThan(0.25);
});
