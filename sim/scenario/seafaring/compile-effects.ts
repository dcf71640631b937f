import { rollOf } from "../../dice/roll.ts";
import { compileTable, type Table } from "../../dice/table.ts";
import { NEVER, Part } from "../../rules/combatant.ts";
import { Group } from "../../rules/crew.ts";
import { Does, Effect, type Effects } from "../../rules/seafaring/effect.ts";
import type { Setup } from "../setup.ts";
import type { Book } from "./book-schema.ts";
import type { Damage, Step } from "./effects-schema.ts";

const GROUP_NAMED: Record<string, Group> = {
  crew: Group.Crew,
  hands: Group.Hands,
  sailors: Group.Sailors,
  rowers: Group.Rowers,
  troops: Group.Troops,
  artillerists: Group.Artillerists,
  officers: Group.Officers,
};

const CIRCUMSTANCES = {
  ram: Does.IfRam,
  engines: Does.IfEngines,
  volatile: Does.IfVolatile,
  rowing: Does.IfRowing,
  "near-land": Does.IfNearLand,
};

const BY_CLASS = new Map([
  ["cover", Does.RollOnCover],
  ["ignition", Does.RollOnIgnition],
]);

function effect(does: Does, fields: Partial<Omit<Effect, "does">> = {}): Effect {
  return Object.assign(new Effect(does), fields);
}

/** A plain number takes no draw. */
function rolled(expression: string): Pick<Effect, "amount" | "roll"> {
  const roll = rollOf(expression);
  return { amount: roll.min, roll: roll.min === roll.max ? null : roll };
}

function damageTo(part: Part, damage: Damage): Effect {
  if ("weapon" in damage) return effect(Does.WeaponDamage, { part, amount: damage.weapon });
  if ("share" in damage) return effect(Does.ShareDamage, { part, share: damage.share });
  return effect(Does.Damage, { part, ...rolled(damage.dice) });
}

/** Compiles the rulebook's tables and the effects in their rows. What the rulings decide is decided here. */
export class EffectCompiler {
  private readonly tables = new Map<string, Table<Effects>>();

  constructor(
    private readonly book: Book,
    private readonly rulings: Setup["rulings"],
  ) {}

  table(name: string): Table<Effects> {
    const table =
      this.tables.get(name) ?? compileTable(`tables.${name}`, this.book.tables[name], (row) => this.effects(row));
    this.tables.set(name, table);
    return table;
  }

  effects(steps: readonly Step[] = []): Effects {
    return this.listed(steps).reduceRight<Effects>((next, first) => Object.assign(first, { next }), null);
  }

  private listed(steps: readonly Step[] = []): Effect[] {
    const parts = steps.flatMap((step) => [...this.harm(step), ...this.state(step), ...this.sequels(step)]);
    return parts.filter((part) => part instanceof Effect);
  }

  private harm(step: Step): unknown[] {
    const { hull, crippling, aimed, wrench } = step;
    const ram = step["ramming-factor"];
    return [
      hull && damageTo(Part.Hull, hull),
      crippling && damageTo(Part.Crippling, crippling),
      aimed &&
        effect(Does.IfAimedAtHull, {
          effects: damageTo(Part.Hull, aimed),
          otherwise: damageTo(Part.Crippling, aimed),
        }),
      step["damage-times"] && effect(Does.MultiplyDamage, { amount: step["damage-times"] }),
      ...Object.entries(step.kill ?? {}).map(([group, count]) =>
        effect(Does.Kill, { group: GROUP_NAMED[group], ...rolled(count) }),
      ),
      step["destroy-engines"] && effect(Does.DestroyEngines, { amount: step["destroy-engines"] }),
      ram && effect(Does.ChangeRam, { amount: ram === "lost" ? -NEVER : ram }),
      step["break-drive"] !== undefined && effect(Does.BreakDrive, { share: step["break-drive"] }),
      wrench && effect(Does.Wrench, { amount: wrench.manoeuvre, share: wrench.move }),
    ];
  }

  private state(step: Step): unknown[] {
    const next = step["next-round"];
    return [
      next?.manoeuvre && effect(Does.NextManoeuvre, { amount: next.manoeuvre }),
      next?.ram && effect(Does.NextRam, { amount: next.ram }),
      next?.board && effect(Does.NextBoard, { amount: next.board }),
      step.fire && effect(Does.Ignite, { part: step.fire === "hull" ? Part.Hull : Part.Crippling }),
      step.tire && effect(Does.Tire),
      step["ease-off"] && effect(Does.EaseOff),
      step.shaken !== undefined && effect(Does.Shake, { amount: step.shaken }),
      step.beaten && effect(Does.Beat),
      step.strike && effect(Does.Strike),
      step.aground && effect(Does.RunAground),
      step.founder && effect(Does.Founder, rolled(step.founder)),
      step.sink && effect(Does.Sink),
    ];
  }

  private sequels({ check, roll, times = 1, attacker, ...step }: Step): unknown[] {
    const pointsAStep = this.rulings["check-penalty"] === "d20-steps" ? this.book.seaworthiness["d20-step"] : 1;
    const byClass = roll && BY_CLASS.get(roll);
    return [
      check &&
        effect(Does.Check, {
          amount: check.modifier * pointsAStep,
          effects: this.effects(check.pass),
          otherwise: this.effects(check.fail),
        }),
      roll &&
        (byClass
          ? effect(byClass, { amount: times })
          : effect(Does.RollOn, { amount: times, table: this.table(roll) })),
      ...this.branch(step),
      attacker && effect(Does.OnAttacker, { effects: this.effects(attacker) }),
    ];
  }

  private branch({ if: condition, then, else: otherwise }: Step): Effect[] {
    if (condition === undefined) return [];
    if (typeof condition === "string") {
      return [effect(CIRCUMSTANCES[condition], { effects: this.effects(then), otherwise: this.effects(otherwise) })];
    }
    return this.listed(
      Object.entries(condition).every(([name, choice]) => this.rulings[name] === choice) ? then : otherwise,
    );
  }
}
