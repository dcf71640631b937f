import { memo } from "../../dice/memo.ts";

/**
 * Compiles each recipe once, knowing it by what it says. Cells whose house rules leave a chart alone still have a
 * rulebook each, and a chart takes as long to compile as thousands of voyages do to play.
 */
export function onceARecipe<Recipe, Value>(compile: (recipe: Recipe) => Value): (recipe: Recipe) => Value {
  const known = memo(128, (written: string) => compile(JSON.parse(written)));
  return (recipe) => known(JSON.stringify(recipe));
}
