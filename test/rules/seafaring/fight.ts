import { compileSeafaring } from "../../../sim/scenario/seafaring/compile.ts";
import { ScriptedDice } from "../../support/scripted-dice.ts";
import { setupOf } from "../../support/setup-of.ts";

/** A caravel with round figures: Move 4, 20 sailors with a skeleton of 10, an officer, and plain d10s to handle. */
const HULK = {
  like: "caravel",
  hull: 100,
  crippling: 100,
  pursuit: "1d10",
  manoeuvre: "1d10",
  "deck-space": 100,
  "most-aboard": 200,
};

/** Stats for a ship that cannot move, and so cannot evade. */
export const MOORED = { sail: 0 };
/** Stats for a hulk with ten of its hands at the oars. */
export const OARED = { row: 6, rowers: 10, "oar-manoeuvre": "1d12" };

/** A scenario of the fleets `a` and `b`. Each is one entry or a list of them: hulks that hold, unless told otherwise. */
export function scenarioOf(a, b, { range = 1500, engagement = {}, rules = {}, ...rest } = {}) {
  const fleet = (entries) => ({
    tactic: entries[0].tactic ?? "hold",
    ships: Object.fromEntries(entries.map((ship, at) => [`ship-${at}`, { type: "hulk", ...ship }])),
  });
  return JSON.stringify({
    rulebook: "seafaring",
    fleets: { a: fleet([a].flat()), b: fleet([b].flat()) },
    engagement: { range, ...engagement },
    rules: { ...rules, ships: { hulk: HULK } },
    ...rest,
  });
}

export function planOf(a, b, rest = {}) {
  return compileSeafaring(setupOf(scenarioOf(a, b, rest)));
}

/**
 * A fight that has begun, on scripted dice, with fleet `a` served first. `round` plays one round on exactly these
 * rolls, and `end` the aftermath. Rowers last `rowsFor` rounds, or else as long as they can.
 */
export function fight(a, b, { rowsFor, ...rest } = {}) {
  const plan = planOf(a, b, rest);
  const dice = new ScriptedDice();
  const battle = Object.assign(plan.battle, { dice });
  const range = plan.prepare(0);
  const [ours, theirs] = battle.sides.map(({ roster }) => roster);
  const ships = [...ours, ...theirs];
  const rowers = ships.flatMap(({ plan }) => (plan.endurance === null ? [] : (rowsFor ?? plan.endurance.max)));
  dice.willRoll(...(ships.length > 2 ? [false] : []), ...rowers);
  battle.begin(range);

  function round(...script) {
    dice.willRoll(...script);
    return battle.playRound();
  }
  function end(...script) {
    dice.willRoll(...script);
    battle.end();
    return { winner: ["a", "b"][battle.sides.indexOf(battle.winner)] ?? null, ending: battle.ending };
  }
  return { battle, dice, round, end, a: ours[0], b: theirs[0], ours, theirs };
}

/** Ten archers at point-blank range, whose every hit does what `row` says. `hit` plays a round with one hit. */
export function underFire(row, b = {}, rest = {}) {
  const rules = { ...rest.rules, tables: { ...rest.rules?.tables, "cover-a": { roll: "1d2", rows: { "1-2": row } } } };
  const begun = fight({ archers: 10 }, b, { range: 50, ...rest, rules });
  return { ...begun, hit: (...script) => begun.round(1, 1, ...script) };
}
