import type { Damage, Step } from "../../scenario/seafaring/effects-schema.ts";
import { signed } from "../../words/numbers.ts";
import { counted, joined, percent } from "../words.ts";

const GRAPPLES: Record<string, string> = { repulsed: "repulsed", partial: "a partial grapple", full: "a full grapple" };
const CIRCUMSTANCES = {
  ram: "it has a ram",
  engines: "it has engines",
  volatile: "it carries a volatile engine",
  rowing: "it is rowing",
  "near-land": "near land",
};

function damageWords(part: string, damage: Damage | undefined): string | undefined {
  if (damage === undefined) return undefined;
  if ("share" in damage) return `${percent(damage.share)} of ${part} points`;
  return "dice" in damage
    ? `${damage.dice} ${part} damage`
    : `${part} damage${damage.weapon ? ` ${signed(damage.weapon)}` : ""}`;
}

function branchWords({ if: condition, then, else: otherwise }: Step): string | undefined {
  if (condition === undefined) return undefined;
  const test =
    typeof condition === "string"
      ? CIRCUMSTANCES[condition]
      : Object.entries(condition)
          .map((ruling) => ruling.join(" is "))
          .join(" and ");
  if (then === undefined) return `unless ${test}, ${stepsWords(otherwise)}`;
  return `if ${test}, ${stepsWords(then)}${otherwise ? `, or else ${stepsWords(otherwise)}` : ""}`;
}

function stepWords(step: Step): string {
  const { check, wrench, times = 1 } = step;
  const ram = step["ramming-factor"];
  return joined([
    damageWords("hull", step.hull),
    damageWords("crippling", step.crippling),
    damageWords("hull or crippling", step.aimed),
    step["damage-times"] && `damage × ${step["damage-times"]}`,
    ...Object.entries(step.kill ?? {}).map(([group, count]) => `kills ${count} of the ${group}`),
    step["destroy-engines"] && `destroys ${counted(step["destroy-engines"], "engine")}`,
    ram && (ram === "lost" ? "ram lost" : `Ramming Factor ${signed(ram)}`),
    step["break-drive"] !== undefined && `a drive lost with ${percent(step["break-drive"])} of its hands`,
    wrench && `manoeuvre ${signed(wrench.manoeuvre)} and ${percent(wrench.move)} of Move`,
    ...Object.entries(step["next-round"] ?? {}).map(([roll, modifier]) => `${roll} ${signed(modifier)} next round`),
    step.fire && `a ${step.fire} fire`,
    step.tire && "rowers tire",
    step["ease-off"] && "emergency move ends",
    step.shaken && `attacks ${signed(step.shaken)}`,
    step.beaten && "beaten",
    step.strike && "strikes",
    step.aground && "runs aground",
    step.founder && `founders in ${step.founder} hours`,
    step.sink && "sinks",
    check && `a seaworthiness check${check.modifier ? ` at ${signed(check.modifier)}` : ""}`,
    step.roll && `${times === 1 ? "a roll" : counted(times, "roll")} on ${step.roll}`,
    branchWords(step),
    step.attacker && `for the attacker, ${stepsWords(step.attacker)}`,
  ]);
}

function stepsWords(steps: readonly Step[] = []): string {
  return joined(steps.map(stepWords));
}

/** A row's name, or the whole of a row that is only a word or has no effects. */
export function rowTitle(row: unknown): string | undefined {
  if (typeof row === "number") return `a full grapple, and ${percent(row)} of the party may cross`;
  if (typeof row === "string") return Object.hasOwn(GRAPPLES, row) ? GRAPPLES[row] : row;
  const steps = row as Step[];
  return steps.length === 0 ? "no effect" : steps.find((step) => step.name)?.name;
}

/** What a row of any Seafaring table does. */
export function rowWords(row: unknown): string {
  return joined([rowTitle(row), Array.isArray(row) && stepsWords(row)], ": ");
}
