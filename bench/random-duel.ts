import { Dice, Stream } from "../sim/dice/dice.ts";

/** Each type with its deck space. */
const TYPES = Object.entries({
  caravel: 20,
  coaster: 10,
  cog: 5,
  curragh: 0,
  drakkar: 160,
  dromond: 100,
  galleon: 90,
  "great-galley": 50,
  knarr: 8,
  longship: 150,
});
/** Each engine with its crew. */
const ENGINES = Object.entries({
  "light-ballista": 1,
  "medium-ballista": 2,
  "heavy-ballista": 4,
  "light-catapult": 1,
  "medium-catapult": 3,
  "heavy-catapult": 5,
});

/** A legal Seafaring duel that nothing has been tuned to, as a scenario. */
export function randomDuel(seed: number, number: number): object {
  const dice = new Dice(seed, Stream.Settings);
  dice.start(number);
  const oneOf = <Choice>(choices: readonly Choice[]): Choice => choices[dice.die(choices.length) - 1];
  const upTo = (most: number): number => dice.die(most + 1) - 1;

  function fleet(): object {
    const [type, deck] = oneOf(TYPES);
    const [engine, crew] = oneOf(ENGINES);
    const engines = dice.die(2) === 1 ? upTo(Math.min(4, Math.floor(deck / crew))) : 0;
    const archers = upTo(Math.min(30, deck - engines * crew));
    const ship = {
      archers,
      marines: upTo(deck - engines * crew - archers),
      engines: engines > 0 ? { [engine]: engines } : {},
      crew: oneOf(["green", "average", "experienced", "veteran"]),
      armour: oneOf(["none", "leather"]),
      bow: oneOf(["short-bow", "long-bow", "light-crossbow", "heavy-crossbow"]),
      arrows: oneOf(["plain", "plain", "fire"]),
      "stand-off": oneOf([50, 100, 200]),
    };
    return { tactic: oneOf(["board", "board", "ram", "shoot", "shoot", "flee", "hold"]), ships: { [type]: ship } };
  }

  return { rulebook: "seafaring", fleets: { red: fleet(), blue: fleet() }, engagement: { range: 300 * dice.die(10) } };
}
