import { describe, expect, test } from "vitest";
import { days, times, voyageOf } from "../../../support/voyage-of.ts";

/** For a competent crew. */
const [SAFE, SLOW, DAMAGE, DESTROY] = [50, 70, 90, 91];
const ON_COURSE = 70;
const TO_STORM = ["strong-wind", "stormy"];
const STRONG = 43.8;

function sail(ships, voyage, script, more = {}) {
  return voyageOf({ rulebook: "sailing", fleets: { traders: { ships } }, voyage, ...more }, script);
}

function watches(count) {
  return days(count / 6);
}

describe("a watch's run", () => {
  test("a vessel sails its printed miles, none in a calm, and the last watch counts by its share", () => {
    const script = { weather: ["good-breeze", "calm", "light-breeze"], rolls: [ON_COURSE] };
    const outcome = sail({ caravel: {} }, { miles: 23 + 16.1 / 2 }, script);
    expect(outcome).toMatchObject({ days: watches(2.5), astray: 0, "weather.calm": 1 / 6 });
  });

  test("runs that add up to the distance reach the port, whatever binary fractions make of them", () => {
    const script = { weather: times(3, "light-breeze"), rolls: [ON_COURSE] };
    expect(sail({ "small-cog": {} }, { miles: 27.6 }, script).days).toBe(0.5);
  });

  test("navigation is rolled on every third watch, and wastes its margin of failure", () => {
    const script = { weather: times(6, "good-breeze"), rolls: [90, ON_COURSE] };
    expect(sail({ caravel: {} }, { days: 1 }, script)).toMatchObject({ miles: Math.round(69 * 1.8), astray: 1 });
  });

  test("a new leg calls for a roll of its own", () => {
    const script = { weather: times(4, "good-breeze"), rolls: [ON_COURSE, 100, ON_COURSE] };
    const legs = [{ miles: 23 }, { miles: 2 * 0.7 * 23 + 23 }];
    expect(sail({ caravel: {} }, { legs }, script).days).toEqual(watches(4));
  });

  test("a convoy has its best navigator and its slowest vessel's miles", () => {
    const ships = { caravel: { navigation: 90 }, "great-cog": { navigation: 10 } };
    expect(sail(ships, { days: 1 }, { weather: times(6, "good-wind"), rolls: [90, 90] }).miles).toBe(138);
  });

  test("each watch's event is counted", () => {
    const meetings = { 1: ["monster"], 2: ["patrol"], 6: ["monster"] };
    const outcome = sail({ caravel: {} }, { days: 1 }, { weather: times(6, "good-wind"), meetings, rolls: [1, 1] });
    expect(outcome).toMatchObject({ "met.monster": 2, "met.patrol": 1, "met.pirate": 0 });
  });
});

describe("storms", () => {
  const passing = [...TO_STORM, ...times(4, "strong-wind")];
  const milesAfter = (check, more) =>
    sail({ caravel: {} }, { days: 1 }, { weather: passing, rolls: [1, check, 1] }, more).miles;

  test("a stormy watch makes no miles, unless the ruling gives it a strong wind's", () => {
    expect(milesAfter(SAFE)).toBe(Math.round(5 * STRONG));
    expect(milesAfter(SAFE, { rulings: { "storm-speed": "strong-wind" } })).toBe(Math.round(6 * STRONG));
  });

  test("SLOW halts one watch and leaves three quarters of the speed", () => {
    expect(milesAfter(SLOW)).toBe(Math.round(STRONG * (1 + 3 * 0.75)));
  });

  test("DAMAGE halts two watches and leaves half", () => {
    expect(milesAfter(DAMAGE)).toBe(Math.round(STRONG * (1 + 2 * 0.5)));
  });

  test("a halted vessel still checks, halts queue, and the worst speed stands", () => {
    const weather = [...TO_STORM, "stormy", ...times(3, "strong-wind")];
    const outcome = sail({ caravel: {} }, { days: 1 }, { weather, rolls: [1, DAMAGE, SLOW, 1] });
    expect(outcome.miles).toBe(Math.round(STRONG * 1.5));
  });

  test("a convoy halts as one, and its vessels make their repairs side by side", () => {
    const outcome = sail({ caravel: 2 }, { days: 1 }, { weather: passing, rolls: [1, SLOW, DAMAGE, 1] });
    expect(outcome.miles).toBe(Math.round(STRONG * 2));
  });

  test("DESTROY loses the vessel, and its people and passengers swim for it", () => {
    const script = { weather: TO_STORM, rolls: [1, DESTROY, 7, 2] };
    const outcome = sail({ caravel: {} }, { days: 1, passengers: { hold: 3 } }, script);
    expect(outcome).toMatchObject({ sunk: 1, deaths: 9, "lost-to.weather": 1 });
  });

  test("the fifth DAMAGE sinks, unless each takes a quarter of what remains", () => {
    const weather = ["strong-wind", ...times(5, "stormy")];
    const rolls = [1, DAMAGE, DAMAGE, 1, DAMAGE, DAMAGE, DAMAGE];
    expect(sail({ caravel: {} }, { days: 1 }, { weather, rolls: [...rolls, 0] }).sunk).toBe(1);
    expect(sail({ caravel: {} }, { days: 1 }, { weather, rolls }, { rulings: { damage: "of-remaining" } }).sunk).toBe(
      0,
    );
  });

  test("once a storm, only its first watch calls for a check", () => {
    const script = { weather: [...TO_STORM, "stormy", ...TO_STORM, "stormy"], rolls: [1, SAFE, 1, SAFE] };
    expect(sail({ caravel: {} }, { days: 1 }, script, { rulings: { "storm-checks": "once-a-storm" } }).arrived).toBe(1);
  });

  test.each([[{ hands: 11 }], [{ officers: 2 }]])("a crew with %o checks one band lower", (caravel) => {
    expect(sail({ caravel }, { days: 1 }, { weather: TO_STORM, rolls: [1, 81, 0] }).sunk).toBe(1);
  });

  test("a vessel at anchor makes no check, and storm names the stormy wind", () => {
    const script = { weather: passing, rolls: [1, 1] };
    const outcome = sail({ caravel: {} }, { days: 1, shelter: "storm" }, script, { conditions: { waters: "coastal" } });
    expect(outcome.miles).toBe(Math.round(5 * STRONG));
  });

  test("a vessel that makes port in a storm is spared its check", () => {
    const script = { weather: TO_STORM, rolls: [1] };
    expect(sail({ caravel: {} }, { miles: 50 }, script, { rulings: { "storm-speed": "strong-wind" } }).arrived).toBe(1);
  });

  test("an encounter played as a check is a crew check", () => {
    const script = { weather: ["good-breeze"], meetings: { 1: ["monster"] }, rolls: [DESTROY, 0] };
    expect(sail({ caravel: {} }, { days: 1, encounters: { monster: "check" } }, script)["lost-to.monster"]).toBe(1);
  });
});

describe("a fight that lasts twelve hours", () => {
  function fighting(weather, meetings, rolls) {
    const fleet = { tactic: "hold", ships: { caravel: {} } };
    const voyage = { days: 1, encounters: { pirate: { fight: "raiders" } } };
    const scenario = { rulebook: "sailing", fleets: { traders: fleet, raiders: fleet }, voyage };
    return voyageOf(scenario, { weather, meetings, rolls, chances: [true] });
  }
  const weather = [...TO_STORM, ...times(4, "strong-wind")];

  test("adds no crew check to a stormy watch's own", () => {
    expect(fighting(weather, { 2: ["pirate"] }, [1, SAFE, 1])).toMatchObject({ fights: 1, arrived: 1 });
  });

  test("does none of the repairs that the voyage is halted for", () => {
    expect(fighting(weather, { 3: ["pirate"] }, [1, DAMAGE, 1]).miles).toBe(Math.round(STRONG * 2));
  });
});

describe("ports", () => {
  test.each([
    [6, 2],
    [7, 1],
  ])("after %i days in port, a damaged vessel takes %i watches over a strong wind's run", (stay, count) => {
    const legs = [{ miles: 1.5 * STRONG, port: { days: stay } }, { miles: STRONG }];
    const weather = [...TO_STORM, ...times(3, "strong-wind"), "stormy", ...times(6 * stay - 1 + count, "strong-wind")];
    const outcome = sail({ caravel: {} }, { legs }, { weather, rolls: [1, DAMAGE, 1, ...times(count, 1)] });
    expect(outcome.days).toEqual(watches(5 + 6 * stay + count));
  });
});
