import { describe, expect, test } from "vitest";
import { Fate, Part } from "../../../sim/rules/combatant.ts";
import { Cause } from "../../../sim/rules/ledger.ts";
import { times, voyageOf } from "../../support/voyage-of.ts";

// What both rulebooks share, shown with Seafaring's cog: 72 miles a day in a light breeze.

function breeze(days) {
  return { weather: times(days, "light-breeze") };
}

function sail(ships, voyage, script, more = {}) {
  return voyageOf({ fleets: { traders: { ships }, raiders: { ships: { longship: 1 } } }, voyage, ...more }, script);
}

describe("legs and ports", () => {
  test("what is left of a day's run carries on through the next legs", () => {
    const legs = [{ miles: 40 }, { miles: 10 }, { miles: 58 }];
    expect(sail({ cog: 1 }, { legs }, breeze(2)).days).toBe(1.5);
  });

  test("a port ends the day's run and adds its days, but the last port adds none", () => {
    const legs = [
      { miles: 36, port: { days: 2 } },
      { miles: 72, port: { days: 9 } },
    ];
    expect(sail({ cog: 1 }, { legs }, breeze(4))).toMatchObject({ days: 3.5, "weather.light-breeze": 4 });
  });

  test("each leg has its own waters, and nothing is met in port", () => {
    const legs = [{ miles: 72, waters: "harbour", port: { days: 1 } }, { miles: 72 }];
    const meetings = { 1: ["privateer"], 2: ["privateer"], 3: ["trader"] };
    expect(sail({ cog: 1 }, { legs }, { ...breeze(3), meetings })).toMatchObject({
      "met.privateer": 1,
      "met.trader": 1,
    });
  });
});

describe("stores", () => {
  test("last through their last day", () => {
    expect(sail({ cog: 1 }, { miles: 144, stores: 2 }, breeze(2))["out-of-stores"]).toBe(0);
    expect(sail({ cog: 1 }, { days: 2, stores: 2 }, breeze(2))["out-of-stores"]).toBe(0);
  });

  test("that run out are reported, or under the ruling end the voyage", () => {
    const ships = { cog: { stores: 2 }, coaster: {} };
    expect(sail(ships, { miles: 145, stores: 9 }, breeze(3))).toMatchObject({ arrived: 1, "out-of-stores": 1 });
    const failed = sail(ships, { miles: 145 }, breeze(2), { rulings: { "out-of-stores": "fails" } });
    expect(failed).toMatchObject({ arrived: 0, "lost-to.stores": 1 });
  });

  test("of a ship that was lost no longer count", () => {
    const script = { weather: ["storm", "light-breeze", "light-breeze"], rolls: [66, 0, 1] };
    expect(sail({ cog: { stores: 2 }, coaster: { stores: 3 } }, { days: 3 }, script)["out-of-stores"]).toBe(0);
  });

  test("are made up in port", () => {
    const legs = [{ miles: 144, port: { days: 3 } }, { miles: 144 }];
    expect(sail({ cog: 1 }, { legs, stores: 2 }, breeze(7))["out-of-stores"]).toBe(0);
  });
});

describe("a voyage that could never end", () => {
  test("is lost for good if it is aimless", () => {
    expect(sail({ cog: 2 }, { miles: 100, aimless: true })).toMatchObject({
      arrived: 0,
      astray: 1,
      "lost-to.astray": 1,
    });
  });

  test("abandons a ship with no drive or no hands, and the rest sail on", () => {
    const ships = { cog: 2, hulk: { type: "cog", stats: { sail: 0 } }, coaster: { hands: 0 } };
    expect(sail(ships, { miles: 72 }, breeze(1))).toMatchObject({
      arrived: 0.5,
      abandoned: 0.5,
      "lost-to.no-way": 0.5,
    });
  });

  test.each([
    [{ weather: "becalmed" }, {}],
    [{ weather: "gale", waters: "coastal" }, { shelter: "storm" }],
    [{ waters: "coastal" }, { shelter: "light-breeze" }],
  ])("ends at once in %o with %o", (conditions, voyage) => {
    expect(sail({ cog: 1 }, { miles: 72, ...voyage }, {}, { conditions })["lost-to.no-way"]).toBe(1);
  });

  test("is given up as overdue at the time limit", () => {
    const outcome = sail({ cog: 1 }, { miles: 500 }, breeze(3), { rules: { voyage: { "time-limit": 3 } } });
    expect(outcome).toMatchObject({ arrived: 0, "lost-to.overdue": 1 });
  });
});

describe("fights", () => {
  function fighting(ships, how, meetings, fight, { voyage = { days: 2 }, script = breeze(2), chances, ...more } = {}) {
    const encounters = { pirate: { fight: "raiders", ...how } };
    chances ??= Object.values(meetings).flatMap((kinds) => kinds.map(() => true));
    return sail(ships, { ...voyage, encounters }, { ...script, meetings, fight, chances }, more);
  }
  const once = { 1: ["pirate"] };

  test("are fought at the given range in the day's weather, against a fresh enemy", () => {
    const seen = [];
    function fight({ weather, sides: [convoy, foe] }, range) {
      seen.push([range, weather.sail, convoy.roster[0].hull, foe.roster[0].hull]);
      for (const { roster } of [convoy, foe]) roster[0].suffer(Part.Hull, 10, Cause.Ram);
    }
    const script = { weather: ["favourable", "becalmed"] };
    fighting({ cog: 1 }, { range: 900 }, { 1: ["pirate"], 2: ["pirate"] }, fight, { script });
    expect(seen).toEqual([
      [900, 2, 51, 48],
      [900, 0, 41, 48],
    ]);
  });

  test("are played by chance, and no more than so many times, but every meeting is counted", () => {
    const meetings = { 1: ["pirate", "pirate"], 2: ["pirate", "pirate"] };
    const outcome = fighting({ cog: 1 }, { chance: "25%", times: 2 }, meetings, () => {}, {
      chances: [false, true, true, true],
    });
    expect(outcome).toMatchObject({ "met.pirate": 4, fights: 2, "fights.pirate": 2 });
  });

  test("leave a ship short-handed for the rest of the way", () => {
    const outcome = fighting({ cog: 1 }, {}, once, ({ sides }) => sides[0].roster[0].killInRanks(2, Cause.Melee));
    expect(outcome).toMatchObject({ deaths: 2, miles: 72 + 48 });
  });

  test("count each capture, sinking and abandonment once, against the encounter", () => {
    function fight({ sides: [{ roster }] }) {
      roster[0].fate = Fate.Struck;
      roster[1].fate = Fate.Sunk;
      roster[2].crippling = 0;
    }
    const script = { ...breeze(2), rolls: [2] };
    const voyage = { days: 2, passengers: { cabin: 3 } };
    const outcome = fighting({ cog: 4 }, {}, { 1: ["pirate"], 2: ["pirate"] }, fight, { script, voyage });
    expect(outcome).toMatchObject({
      captured: 0.25,
      sunk: 0.25,
      abandoned: 0.25,
      arrived: 0.25,
      "lost-to.pirate": 0.75,
      deaths: 2,
    });
  });

  test("give a lone ship's passengers the same chance of rescue as its crew", () => {
    let asked = [];
    function fight({ sides: [{ roster }], dice }) {
      roster[0].fate = Fate.Sunk;
      asked = dice.asked;
    }
    const voyage = { days: 2, passengers: { cabin: 3 } };
    fighting({ cog: 1 }, {}, once, fight, { script: { ...breeze(1), rolls: [2] }, voyage });
    expect(asked).toEqual([{ tries: 3, chance: 0.5 }]);
  });

  test("that are lost leave the survivors to sail on, or under the ruling to turn back", () => {
    function fight(battle) {
      battle.winner = battle.sides[1];
    }
    expect(fighting({ cog: 1 }, {}, once, fight)).toMatchObject({ arrived: 1, "fights-won": 0 });
    const turned = fighting({ cog: 1 }, {}, once, fight, { script: breeze(1), rulings: { defeat: "turn-back" } });
    expect(turned).toMatchObject({ arrived: 0, "lost-to.pirate": 1 });
  });

  test.each([
    [6, 1],
    [7, 51],
  ])("leave damage that %i days in port bring to %i hull", (stay, hull) => {
    const hulls = [];
    function fight({ sides: [{ roster }] }) {
      hulls.push(roster[0].hull);
      roster[0].hull = 1;
    }
    const voyage = { legs: [{ miles: 72, port: { days: stay } }, { miles: 72 }] };
    fighting({ cog: 1 }, {}, { ...once, [stay + 2]: ["pirate"] }, fight, { voyage, script: breeze(stay + 2) });
    expect(hulls).toEqual([51, hull]);
  });
});

describe("profit", () => {
  const cargo = { tons: 80, cost: 50, sells: 70 };

  test("is what the arrivals sell, less what every cargo cost", () => {
    const outcome = sail(
      { cog: 2, longship: { cargo: 0 } },
      { miles: 72, cargo },
      { weather: ["storm"], rolls: [66, 0, 1, 1] },
    );
    expect(outcome).toMatchObject({ profit: 80 * 70 - 160 * 50, "cost-lost": 10_432 });
  });

  test.each([
    [250, 4 * 100 + 2 * 300],
    [72, 4 * 50 + 2 * 86.4],
    [1000, 4 * 400 + 2 * 1000],
  ])("over %i miles takes in fares by the distance, within their bounds", (miles, profit) => {
    const outcome = sail({ cog: 1 }, { miles, passengers: { hold: 4, cabin: 2 } }, breeze(Math.ceil(miles / 72)));
    expect(outcome.profit).toBe(Math.round(profit));
  });

  test("is no metric of a voyage with nothing to sell", () => {
    expect(sail({ cog: 1 }, { miles: 72 }, breeze(1))).not.toHaveProperty("profit");
  });
});
