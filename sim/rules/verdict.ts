import type { Battle } from "./battle.ts";
import type { Combatant } from "./combatant.ts";
import type { Side } from "./side.ts";

/** How a fight was decided. The first five are wins and the rest are draws. */
export enum Ending {
  Sinking,
  Boarding,
  /** The loser struck with no boarders on its deck. */
  Surrender,
  /** The loser was beaten, but not caught. */
  Rout,
  Escape,
  BothOut,
  Parted,
  Time,
}

function award<Ship extends Combatant>(battle: Battle<Ship>, winner: Side<Ship> | null, ending: Ending): void {
  battle.winner = winner;
  battle.ending = ending;
}

/** Says who won a fight that has ended. */
export function decide<Ship extends Combatant>(battle: Battle<Ship>): void {
  const { first, second } = battle;
  const draw = battle.clock >= battle.limits.minutes ? Ending.Time : Ending.Parted;
  const firstStands = first.broken < first.joined;
  if (first.out && second.out) award(battle, null, Ending.BothOut);
  else if (first.out) award(battle, second, first.lastLoss);
  else if (second.out) award(battle, first, second.lastLoss);
  else if (first.runs !== second.runs) {
    const runner = first.runs ? first : second;
    if (2 * runner.lost > runner.joined) award(battle, first.runs ? second : first, runner.lastLoss);
    else if (battle.escapeWins) award(battle, runner, Ending.Escape);
    else award(battle, null, draw);
  } else if (firstStands !== second.broken < second.joined) award(battle, firstStands ? first : second, Ending.Rout);
  else if (first.beatenIn === second.beatenIn) award(battle, null, draw);
  else award(battle, first.beatenIn > second.beatenIn ? first : second, Ending.Rout);
}
