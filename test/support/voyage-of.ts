import { expect, onTestFinished } from "vitest";
import { CERTAIN, UNSEEN_BITS } from "../../sim/dice/odds.ts";
import { writtenRow } from "../../sim/replay/witness.ts";
import { compile } from "../../sim/scenario/compile.ts";
import { outcomeOf } from "./sample.ts";
import { ScriptedDice } from "./scripted-dice.ts";
import { setupOf } from "./setup-of.ts";

/** A draw that falls on the likeliest outcome of a chart's column that fits. */
function drawFor({ outcomes }, fits, what) {
  let [before, best] = [0, undefined];
  for (const outcome of outcomes) {
    if (fits(outcome) && outcome.chance > (best?.chance ?? 0)) best = { chance: outcome.chance, before };
    before += outcome.chance;
  }
  if (!best) throw new Error(`${what} cannot be rolled here`);
  return Math.floor((best.before + best.chance / 2) * CERTAIN);
}

/** Makes these dice give charts the draws of `next`. */
function script(dice, next) {
  let draw = 0;
  dice.glimpse = () => {
    draw = next();
    return draw >> UNSEEN_BITS;
  };
  dice.complete = dice.imagine = () => draw;
}

/**
 * Plays one voyage from a script, and gives its metrics, with the fleet's name left off.
 * - `weather`: each turn's row on the weather table, such as `storm` or `adverse storm`. The voyage must use them all.
 * - `meetings`: the kinds met, by turn. Other turns meet nothing.
 * - `rolls`: the convoy's own dice. `chances`: whether each meeting that may be fought is.
 * - `fight`: stands in for the engagement.
 */
export function voyageOf(scenario, { weather = [], meetings = {}, rolls = [], chances = [], fight } = {}) {
  const setup = setupOf(scenario);
  const plan = compile(setup);
  const { voyage, battle } = plan;
  const rowOf = ({ table }, total) => writtenRow(setup.book, table, table.at(total).rolls);
  const days = [...weather];
  onTestFinished(() => expect(days, "weather left over").toEqual([]));

  voyage.dice = battle.dice = new ScriptedDice(...rolls);
  script(voyage.skies, () => {
    const day = days.shift() ?? expect.unreachable(`turn ${voyage.turn} has no weather`);
    const column = voyage.winds.columns[voyage.weather];
    const fits = ({ totals, result }) =>
      totals.every((total) => rowOf(column, total) === day.replace("adverse ", "")) &&
      (setup.ruleSet === "sailing" || result % 2 === Number(day.startsWith("adverse ")));
    return drawFor(column, fits, day);
  });
  voyage.meetings = new ScriptedDice(...chances);
  script(voyage.meetings, () => {
    const [column] = voyage.lookout.chart.columns;
    const kinds = String(meetings[voyage.turn] ?? "");
    const met = ({ totals }) => totals.map((total) => rowOf(column, total)).filter((kind) => kind !== "nothing");
    return drawFor(column, (outcome) => String(met(outcome)) === kinds, kinds);
  });
  if (fight) battle.fight = (range) => fight(battle, range, voyage);
  plan.play(0);
  const fleet = `${setup.voyage.fleet}.`;
  return Object.fromEntries(Object.entries(outcomeOf(plan)).map(([name, value]) => [name.replace(fleet, ""), value]));
}

/** Days are tallied in 1,024ths. */
export function days(count) {
  return expect.closeTo(count, 2.5);
}

export function times(count, ...turns) {
  return Array.from({ length: count }, () => turns).flat();
}
