import { describe, expect, test } from "vitest";
import { days, times, voyageOf } from "../../../support/voyage-of.ts";

const LOST = 40;

function sail(ships, voyage, script, more = {}) {
  return voyageOf({ rulebook: "seafaring", fleets: { traders: { ships } }, voyage, ...more }, script);
}

/** The miles made good in one day. */
function run(ships, weather, rolls = [], more = {}) {
  return sail(ships, { days: 1, ...more }, { weather: [weather], rolls }).miles;
}

/** Whether a lone ship on the open sea lives through a storm on this roll, after any others. */
function expectToNeed(needed, ship, { voyage = {}, before = [], people = 9 } = {}) {
  const outcome = (...rolls) => sail({ cog: ship }, { days: 1, ...voyage }, { weather: ["storm"], rolls });
  expect(outcome(...before, needed).arrived).toBe(1);
  expect(outcome(...before, needed + 1, people).sunk).toBe(1);
}

describe("a day's run", () => {
  test.each([
    ["becalmed", 0],
    ["light-breeze", 72],
    ["favourable", 144],
    ["strong-wind", 216],
    ["adverse favourable", 72],
  ])("a cog in %s weather makes %i miles", (weather, miles) => {
    expect(run({ cog: {} }, weather)).toBe(miles);
  });

  test("a storm and a gale are fast, and each calls for a check", () => {
    expect(run({ cog: {} }, "storm", [1])).toBe(216);
    expect(run({ cog: {} }, "gale", [1])).toBe(288);
  });

  test("a ship rows for eight hours when that makes more miles, whatever the wind's direction", () => {
    expect(run({ dromond: {} }, "becalmed")).toBe(72);
    expect(run({ dromond: {} }, "adverse light-breeze")).toBe(72);
    expect(run({ dromond: {} }, "favourable")).toBe(96);
  });

  test("a strong wind calls for a check only from a ship that rows, and a tie goes to the sail", () => {
    expect(run({ dromond: {} }, "adverse strong-wind")).toBe(72);
    expect(run({ dromond: { stats: { row: 10 } } }, "adverse strong-wind", [40])).toBe(80);
  });

  test("the last day counts by the share of its run that was needed, but its check is made in full", () => {
    const script = { weather: ["light-breeze", "storm"], rolls: [65] };
    expect(sail({ cog: {} }, { miles: 126 }, script)).toMatchObject({ arrived: 1, days: 1.25, "weather.storm": 1 });
  });

  test("too few hands and too much load each slow a ship, but never below 1", () => {
    expect(run({ caravel: { hands: 19 } }, "light-breeze")).toBe(72);
    expect(run({ caravel: { hands: 9 } }, "light-breeze")).toBe(48);
    expect(run({ caravel: { cargo: 119 } }, "light-breeze")).toBe(96);
    expect(run({ caravel: { cargo: 120 } }, "light-breeze")).toBe(72);
    expect(run({ caravel: { cargo: 150 } }, "light-breeze")).toBe(48);
    expect(run({ caravel: { cargo: 150, hands: 9 } }, "light-breeze")).toBe(24);
  });

  test("stores weigh on the hold, and meals more than rations", () => {
    expect(run({ cog: { cargo: 110 } }, "light-breeze", [], { stores: 250 })).toBe(72);
    expect(run({ cog: { cargo: 110 } }, "light-breeze", [], { stores: 250, food: "meals" })).toBe(48);
  });

  test("extra berths do not weigh on the hold", () => {
    expect(run({ cog: { cargo: 115, passengers: { hold: 18 } } }, "light-breeze")).toBe(72);
  });

  test("ships that fight at emergency move do not cruise at it", () => {
    const rulings = { "combat-move": "emergency" };
    expect(sail({ cog: {} }, { days: 1 }, { weather: ["light-breeze"] }, { rulings }).miles).toBe(72);
  });

  test("a convoy keeps its slowest ship's pace in each weather", () => {
    expect(run({ cog: {}, dromond: {} }, "light-breeze")).toBe(72);
    expect(run({ cog: {}, dromond: {} }, "favourable")).toBe(96);
    expect(run({ cog: {}, dromond: {} }, "becalmed")).toBe(0);
  });
});

describe("seaworthiness", () => {
  test("a ship lives on its rating or less", () => expectToNeed(65, {}));
  test("a short crew takes off 10", () => expectToNeed(55, { hands: 7 }, { people: 8 }));
  test("each hand short of the skeleton takes off 5 more", () => expectToNeed(45, { hands: 2 }, { people: 3 }));
  test("a hold 80% full takes off 10", () => expectToNeed(55, { cargo: 120 }));
  test("a full hold takes off 20", () => expectToNeed(45, {}, { voyage: { cargo: { tons: 150 } } }));
  test("passed Seamanship adds 10", () => expectToNeed(75, { seamanship: 13 }, { before: [13] }));
  test("failed Seamanship adds nothing", () => expectToNeed(65, { seamanship: 13 }, { before: [14] }));

  test("a hurricane is a gale unless the day before was one, and then takes off 45", () => {
    const script = { weather: times(3, "hurricane"), rolls: [65, 20, 65] };
    expect(sail({ cog: {} }, { days: 3 }, script)).toMatchObject({ "weather.gale": 2, "weather.hurricane": 1 });
    expect(sail({ cog: {} }, { days: 2 }, { weather: ["gale", "hurricane"], rolls: [1, 21, 9] }).sunk).toBe(1);
  });

  test("a named hurricane holds throughout", () => {
    const script = { weather: times(2, "hurricane"), rolls: [20, 20] };
    const outcome = sail({ cog: {} }, { days: 2 }, script, { conditions: { weather: "hurricane" } });
    expect(outcome).toMatchObject({ "weather.hurricane": 2, miles: 720 });
  });

  test("once a spell, a ship checks on the first stormy day and again only for a hurricane", () => {
    const script = { weather: ["storm", "gale", "hurricane", "gale", "becalmed", "storm"], rolls: [65, 20, 65] };
    expect(sail({ cog: {} }, { days: 6 }, script, { rulings: { "storm-checks": "once-a-spell" } }).arrived).toBe(1);
  });

  test("a lone ship on the open sea sinks with all hands, and one in company does not", () => {
    const saved = sail({ cog: 2 }, { days: 1 }, { weather: ["storm"], rolls: [66, 4, 1] });
    expect(saved).toMatchObject({ sunk: 0.5, arrived: 0.5, "all-arrived": 0, deaths: 4, "lost-to.weather": 0.5 });
  });

  test("those saved on the open sea go down with the last ship, unless a port has been made since", () => {
    const wrecked = { weather: ["storm"], rolls: [66, 4, 1, 66, 9, 2, 6] };
    expect(sail({ cog: 2 }, { days: 1, passengers: { hold: 2 } }, wrecked).deaths).toBe(22);
    const legs = [{ miles: 216, port: { days: 0 } }, { miles: 500 }];
    expect(sail({ cog: 2 }, { legs }, { weather: times(2, "storm"), rolls: [66, 4, 1, 66, 9] }).deaths).toBe(13);
  });

  test("an encounter played as a check is made with no modifier for the weather", () => {
    const script = { weather: ["gale", "hurricane"], meetings: { 2: ["monster", "shoal"] }, rolls: [1, 1, 65, 66, 9] };
    const outcome = sail({ cog: {} }, { days: 2, encounters: { monster: "check", shoal: "check" } }, script);
    expect(outcome).toMatchObject({ "met.monster": 1, "met.shoal": 1, "lost-to.shoal": 1, "lost-to.monster": 0 });
  });
});

describe("shelter and ports", () => {
  const coastal = { conditions: { waters: "coastal" } };

  test("near a coast a ship anchors in the named weather or worse, with 50 added, and is not blown back", () => {
    const script = { weather: ["storm", "adverse gale", "hurricane"], rolls: [65, 100, 70] };
    expect(sail({ cog: {} }, { days: 3, shelter: "gale" }, script, coastal)).toMatchObject({ arrived: 1, miles: 216 });
  });

  test("the open sea has no shelter", () => expectToNeed(65, {}, { voyage: { shelter: "storm" } }));

  test("a hurricane can sink a ship in port", () => {
    const legs = [{ miles: 72, port: { days: 2 } }, { miles: 72 }];
    const script = { weather: ["light-breeze", "gale", "hurricane"], rolls: [100, 71, 3] };
    expect(sail({ cog: {} }, { legs }, script)).toMatchObject({ sunk: 1, deaths: 3 });
  });
});

describe("getting lost", () => {
  test("an adverse storm sets a ship back by half its adverse run, even past its start", () => {
    const outcome = sail({ cog: {} }, { days: 1 }, { weather: ["adverse storm"], rolls: [1, LOST + 1] });
    expect(outcome).toMatchObject({ miles: -54, astray: 0 });
  });

  test("a lost ship neither gains, nor is set back, nor rolls again, but still checks", () => {
    const script = {
      weather: ["adverse storm", "favourable", "adverse gale", "light-breeze"],
      rolls: [1, LOST, 2, 1],
    };
    expect(sail({ cog: {} }, { days: 4 }, script)).toMatchObject({ miles: 18, astray: 1 });
  });

  test.each([
    [{ chart: false, navigator: false }, "open-sea", 70],
    [{ navigator: false }, "open-sea", 70],
    [{ chart: false }, "open-sea", 40],
    [{ navigator: false }, "coastal", 20],
  ])("a ship with %o in %s waters is lost at the start on %i or less", (cog, waters, chance) => {
    const outcome = (...rolls) =>
      sail({ cog }, { days: 1 }, { weather: ["favourable"], rolls }, { conditions: { waters } });
    expect(outcome(chance, 1)).toMatchObject({ astray: 1, miles: 0 });
    expect(outcome(chance + 1)).toMatchObject({ astray: 0, miles: 144 });
  });

  test("a navigator near land is never lost", () => {
    const script = { weather: ["favourable"], rolls: [1] };
    expect(sail({ cog: { chart: false } }, { days: 1 }, script, { conditions: { waters: "coastal" } }).astray).toBe(0);
  });

  test("the roll at the start is made once, for the most trackless leg", () => {
    const legs = [{ miles: 72, waters: "coastal" }, { miles: 72 }];
    const script = { weather: times(3, "light-breeze"), rolls: [70, 1] };
    expect(sail({ cog: { navigator: false } }, { legs }, script)).toMatchObject({ astray: 1, days: 3 });
  });

  test("a chart, a navigator and an astrolabe turn the roll into an hour's delay", () => {
    const script = { weather: ["adverse storm", "favourable"], rolls: [1] };
    expect(sail({ cog: { astrolabe: true } }, { miles: 90 }, script).days).toEqual(days(2 + 1 / 24));
  });

  test("a fix does not lengthen a voyage of so many days", () => {
    expect(sail({ cog: { astrolabe: true } }, { days: 1 }, { weather: ["adverse storm"], rolls: [1] }).days).toBe(1);
  });

  test("an astrolabe is no help with no chart", () => {
    const script = { weather: ["adverse storm"], rolls: [100, 1, LOST, 1] };
    expect(sail({ cog: { astrolabe: true, chart: false } }, { days: 1 }, script).astray).toBe(1);
  });

  test("a convoy navigates by what its ships have between them", () => {
    expect(run({ cog: { chart: false }, coaster: { navigator: false } }, "light-breeze")).toBe(72);
  });

  test("under the fails ruling a lost ship never arrives", () => {
    const script = { weather: ["adverse storm"], rolls: [1, LOST] };
    const outcome = sail({ cog: {} }, { miles: 500 }, script, { rulings: { lost: "fails" } });
    expect(outcome).toMatchObject({ arrived: 0, sunk: 0, astray: 1, "lost-to.astray": 1 });
  });
});

describe("between fights", () => {
  function statesOf(ship, voyage, weather, meetings, read, more = {}) {
    const states = [];
    const fleets = { traders: { ships: { longship: ship } }, raiders: { ships: { cog: {} } } };
    function fight({ sides: [convoy] }) {
      states.push(read(convoy.roster[0]));
      convoy.roster[0].tired = true;
    }
    voyageOf(
      { rulebook: "seafaring", fleets, voyage: { ...voyage, encounters: { pirate: { fight: "raiders" } } }, ...more },
      { weather, meetings, fight, chances: Object.values(meetings).flatMap((kinds) => kinds.map(() => true)) },
    );
    return states;
  }
  const lubbers = { landlubbers: true, marines: 10 };
  const toHit = (ship) => ship.footing.toHit;

  test("landlubbers find their sea legs after three days", () => {
    const meetings = { 3: ["pirate"], 4: ["pirate"] };
    expect(statesOf(lubbers, { days: 4 }, times(4, "light-breeze"), meetings, toHit)).toEqual([-2, 0]);
  });

  test.each([
    [2, 0],
    [3, -2],
  ])("after %i days ashore they fight at %i", (stay, modifier) => {
    const legs = [{ miles: 480, port: { days: stay } }, { miles: 120 }];
    const weather = times(5 + stay, "light-breeze");
    expect(statesOf(lubbers, { legs }, weather, { [5 + stay]: ["pirate"] }, toHit)).toEqual([modifier]);
  });

  test("tired rowers recover if there is time: more of it on a day under oars", () => {
    const meetings = { 1: ["pirate", "pirate"], 2: ["pirate", "pirate"] };
    const tired = (rules) =>
      statesOf({}, { days: 2 }, ["light-breeze", "becalmed"], meetings, (ship) => ship.tired, { rules });
    expect(tired({})).toEqual([false, false, false, false]);
    expect(tired({ recovery: { rowing: 600 } })).toEqual([false, false, false, true]);
  });
});
