import fc from "fast-check";
import { rulings } from "../../../sim/scenario/seafaring/rulings.ts";

const TYPES = ["caravel", "coaster", "cog", "curragh", "drakkar", "dromond", "galleon", "great-galley", "knarr"];
const ORDERS = ["board", "ram", "shoot", "flee", "hold"];

const TACTICS = {
  wary: [{ when: { hull: "< 80%" }, do: "flee" }, { when: { "enemy-people": "< 90%" }, do: "board" }, { do: "shoot" }],
  fickle: [
    { when: { grappled: true, round: "> 12" }, do: "flee" },
    { when: { fires: ">= 2" }, do: "hold" },
    { when: { tired: true }, do: "board" },
    { do: "ram" },
  ],
};

function ships(most) {
  return fc.record(
    {
      type: fc.constantFrom(...TYPES, "longship", { pick: ["cog", "dromond", "longship"] }),
      tactic: fc.constantFrom(...ORDERS, "wary", "fickle", { pick: ORDERS }),
      count: fc.constantFrom(1, most, ...(most > 1 ? [{ roll: `1d${most}` }] : [])),
      stats: fc.record(
        {
          "deck-space": fc.constant(100),
          "most-aboard": fc.constant(400),
          "defence-class": fc.constantFrom("A", "D", "X"),
        },
        { requiredKeys: ["deck-space", "most-aboard"] },
      ),
      target: fc.constantFrom("nearest", "weakest", "richest", "spread"),
      crew: fc.constantFrom("raw", "veteran", { pick: ["green", "experienced"] }),
      hands: fc.nat(60),
      archers: fc.oneof(fc.nat(35), fc.constant({ roll: "2d10-2" })),
      marines: fc.nat(30),
      arrows: fc.constantFrom("plain", "fire"),
      bow: fc.constantFrom("long-bow", "heavy-crossbow", "javelin"),
      armour: fc.constantFrom("leather", "chain", "plate"),
      engines: fc.constantFrom(
        { "light-ballista": 3, "heavy-ballista": 2 },
        { "greek-fire": 1, "medium-ballista": { count: { roll: "1d4-1" }, aim: "crew" } },
        { "medium-catapult": { count: 3, aim: "fire" }, trebuchet: 1 },
      ),
      "stand-off": fc.constantFrom(0, 40, 200, 300),
      firefighters: fc.nat(8),
      boarders: fc.constantFrom("troops", "all"),
      cutters: fc.constantFrom(5, 20),
      landlubbers: fc.boolean(),
      seamanship: fc.nat(20),
      "emergency-move": fc.boolean(),
    },
    { requiredKeys: ["type", "tactic", "count", "stats"] },
  );
}

const settings = fc.record({
  range: fc.constantFrom(0, 200, 1500, { roll: "1d6 x 150" }),
  conditions: fc.record({
    weather: fc.constantFrom("becalmed", "light-breeze", "storm", "roll"),
    waters: fc.constantFrom("coastal", "open-sea"),
  }),
  rulings: fc.record(
    Object.fromEntries(
      Object.entries(rulings).map(([name, { choices }]) => [name, fc.constantFrom(...Object.keys(choices))]),
    ),
  ),
  tactics: fc.constant(TACTICS),
});

const fleets = fc.array(ships(4), { minLength: 1, maxLength: 3 });

/** The arguments of `scenarioOf`, for duels and for mixed fleets, with draws, rulings and designers' tactics. */
export const duels = fc.tuple(ships(1), ships(1), settings);
export const battles = fc.tuple(fleets, fleets, settings);
export const fights = fc.oneof(duels, battles);
