import { expect, onTestFinished } from "vitest";
import { Dice, Stream } from "../../sim/dice/dice.ts";
import { CERTAIN } from "../../sim/dice/odds.ts";

/**
 * Dice that give what a test scripts: a total for a roll, true or false for a chance, a count for a batch of tries.
 * The test fails if a result is impossible, if the script runs out, or if any of it is left over.
 */
export class ScriptedDice extends Dice {
  script = [];
  /** What each draw was for: `{ min, max }`, `{ chance }` or `{ tries, chance }`. */
  asked = [];

  constructor(...script) {
    super(0, Stream.Fighting);
    this.script = script;
    onTestFinished(() => expect(this.script, "rolls left over").toEqual([]));
  }

  /** Scripts more, once all that was scripted before has been used. */
  willRoll(...script) {
    expect(this.script, "rolls left over").toEqual([]);
    this.script = script;
    this.asked = [];
  }

  next(question, possible) {
    this.asked.push(question);
    const result = this.script.shift();
    if (!possible(result))
      throw new Error(`Draw ${this.asked.length} is ${JSON.stringify(question)}, but the script gives ${result}`);
    return result;
  }

  start() {}

  die(sides) {
    return this.roll({ min: 1, max: sides });
  }

  roll({ min, max }) {
    return this.next({ min, max }, (total) => Number.isInteger(total) && total >= min && total <= max);
  }

  chance(odds) {
    return this.next({ chance: Number((odds / CERTAIN).toFixed(6)) }, (result) => typeof result === "boolean");
  }

  successes(tries, { chance }) {
    if (tries <= 0) return 0;
    return this.next(
      { tries, chance: Number(chance.toFixed(6)) },
      (count) => Number.isInteger(count) && count <= tries,
    );
  }
}
