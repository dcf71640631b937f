import { describe, expect, test } from "vitest";
import { compile } from "../../../sim/scenario/compile.ts";
import { ruleSetNamed } from "../../../sim/scenario/rule-sets.ts";
import { convoyUnder } from "../../support/convoys.ts";
import { expectToExceed, outcomeOf, sample } from "../../support/sample.ts";
import { setupOf } from "../../support/setup-of.ts";

function trials(scenario, count) {
  const plan = compile(setupOf(scenario));
  return Array.from({ length: count }, (_, trial) => {
    plan.play(trial);
    return outcomeOf(plan);
  });
}

function partsOf(outcome, prefix) {
  return Object.keys(outcome).flatMap((name) => (name.startsWith(prefix) ? outcome[name] : []));
}

function lone(rulebook, ship, voyage, more = {}) {
  return { rulebook, fleets: { traders: { ships: { ship: { type: "caravel", ...ship } } } }, voyage, ...more };
}

describe.each([["seafaring"], ["sailing"]])("under %s", (rulebook) => {
  test("every ship arrives or is lost to one cause", () => {
    for (const outcome of trials(convoyUnder(rulebook), 1500)) {
      const lost = partsOf(outcome, "convoy.lost-to.").reduce((sum, share) => sum + share);
      expect(outcome["convoy.arrived"] + lost).toBeCloseTo(1, 12);
      expect(outcome["convoy.sunk"] + outcome["convoy.captured"] + outcome["convoy.abandoned"]).toBeCloseTo(lost, 12);
    }
  });

  test.each([
    ["a busy convoy", convoyUnder(rulebook)],
    ["a fixed convoy", lone(rulebook, { count: 3 }, { miles: 600, encounters: { monster: "check" } })],
  ])("a trial of %s does not depend on those played before it", (_, scenario) => {
    const forwards = trials(scenario, 400);
    const plan = compile(setupOf(scenario));
    for (let trial = 399; trial >= 0; trial--) {
      plan.play(trial);
      expect(outcomeOf(plan)).toEqual(forwards[trial]);
    }
  });

  test("another ship meets the same weather and the same encounters", () => {
    const other = { type: { seafaring: "galleon", sailing: "carrack" }, count: 2, crew: "veteran" };
    const [first, second] = [{}, other].map((ship) => trials(lone(rulebook, ship, { days: 6 }), 500));
    const both = first.flatMap((outcome, at) =>
      outcome["traders.arrived"] && second[at]["traders.arrived"] ? at : [],
    );
    expect(both.length).toBeGreaterThan(200);
    for (const family of ["weather.", "met."])
      expect(both.map((at) => partsOf(second[at], family))).toEqual(both.map((at) => partsOf(first[at], family)));
  });

  test("played fights cost ships that counted meetings do not", () => {
    const played = convoyUnder(rulebook);
    const counted = { ...played, voyage: { ...played.voyage, encounters: { shoal: "check" } } };
    const [fought, spared] = [played, counted].map((scenario) => sample(scenario, 3000));
    expectToExceed(fought["convoy.captured"], 0);
    expectToExceed(spared["convoy.arrived"], fought["convoy.arrived"]);
  });

  test("a ruling that is said not to touch a voyage changes no trial, and each voyage ruling changes some", () => {
    const fightless = lone(rulebook, { crew: "veteran" }, { miles: 2500, stores: 10 });
    const setup = setupOf(fightless);
    const base = trials(fightless, 300);
    for (const [name, { choices, touches }] of Object.entries(ruleSetNamed(rulebook).rulings)) {
      for (const choice of Object.keys(choices).filter((other) => other !== setup.rulings[name])) {
        const flipped = trials({ ...fightless, rulings: { [name]: choice } }, 300);
        expect(JSON.stringify(flipped) !== JSON.stringify(base), `${name}: ${choice}`).toBe(touches(setup));
      }
    }
  });

  test("combat rulings touch a voyage that plays a fight", () => {
    const { morale, defeat } = ruleSetNamed(rulebook).rulings;
    expect([morale, defeat].map(({ touches }) => touches(setupOf(convoyUnder(rulebook))))).toEqual([true, true]);
  });

  test("each meeting's metric says whether it is hostile, and whether it was played", () => {
    const { measures } = compile(setupOf(convoyUnder(rulebook)));
    const about = (name) => measures.find((measure) => measure.name === name);
    expect(about("met.pirate")).toMatchObject({ hostile: true, played: true });
    expect(about("met.monster")).toMatchObject({ hostile: true, played: false });
  });
});

test("two points of seaworthiness change only the trials that they save", () => {
  const [base, better] = [70, 72].map((seaworthiness) =>
    trials(lone("seafaring", { stats: { seaworthiness } }, { miles: 1000 }), 4000),
  );
  const changed = base.flatMap((outcome, at) => (JSON.stringify(outcome) === JSON.stringify(better[at]) ? [] : at));
  expect(changed.length / 4000).toBeLessThan(0.04);
  expect(changed.map((at) => base[at]["traders.sunk"])).toEqual(changed.map(() => 1));
});

test("a voyage's drawn cargo is drawn once for all its ships", () => {
  const voyage = { miles: 1, cargo: { tons: { pick: [10, 20] }, sells: 1 } };
  const outcomes = trials(lone("seafaring", { count: 2 }, voyage, { conditions: { weather: "favourable" } }), 50);
  expect(new Set(outcomes.map((outcome) => outcome["traders.profit"]))).toEqual(new Set([20, 40]));
});
