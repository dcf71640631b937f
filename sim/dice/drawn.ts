import type { Dice } from "./dice.ts";
import type { Roll } from "./roll.ts";

const MOST_KEPT = 10_000;

class Branch<Value> {
  value: Value | undefined = undefined;
  next: Map<number, Branch<Value>> | undefined = undefined;
}

/** Something compiled from settings that are drawn anew for each trial. Each combination is compiled once and kept. */
export class Drawn<Value> {
  private root = new Branch<Value>();
  private kept = 0;
  private readonly rolled: number[];
  private readonly constant: Value | undefined;

  /** `compile` is given what each of `rolls` rolled. With no rolls, the value is a constant and takes no draw. */
  constructor(
    readonly rolls: readonly Roll[],
    private readonly compile: (rolled: readonly number[]) => Value,
  ) {
    this.rolled = rolls.map(() => 0);
    this.constant = rolls.length === 0 ? compile([]) : undefined;
  }

  draw(dice: Dice): Value {
    return this.constant ?? this.roll(dice);
  }

  private roll(dice: Dice): Value {
    let branch = this.root;
    for (let site = 0; site < this.rolls.length; site++) {
      const rolled = dice.roll(this.rolls[site]);
      this.rolled[site] = rolled;
      branch = branch.next?.get(rolled) ?? this.grow(branch, rolled);
    }
    branch.value ??= this.compile(this.rolled);
    return branch.value;
  }

  private grow(branch: Branch<Value>, rolled: number): Branch<Value> {
    if (++this.kept > MOST_KEPT) {
      this.root = new Branch();
      this.kept = 0;
    }
    const twig = new Branch<Value>();
    branch.next ??= new Map();
    branch.next.set(rolled, twig);
    return twig;
  }
}
