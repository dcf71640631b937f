import type { CommandModule } from "yargs";

export const odds: CommandModule<object, { roll: string[]; modifier?: string; rulebook?: string }> = {
  command: "odds <roll..>",
  describe: "Give the exact odds of dice, an opposed roll or a table",
  builder: (yargs) =>
    yargs
      .positional("roll", { type: "string", array: true, demandOption: true, describe: "Dice, or a table's name" })
      .option("modifier", { type: "string", nargs: 1, describe: "Added to the roll" })
      .option("rulebook", { type: "string", nargs: 1, describe: "A built-in rulebook, a rulebook file or a scenario" })
      .example("$0 odds 2d6+1", "Each total, with the chance of at least and at most that")
      .example('$0 odds "3d6 >= 15"', "One chance")
      .example("$0 odds 1d6+5 vs 1d6+3", "An opposed roll")
      .example("$0 odds ram --modifier 2", "Each row of the ramming table, at +2"),
  async handler({ roll, modifier, rulebook }) {
    const { tellOdds } = await import("../scenario/aids/odds.ts");
    console.log(tellOdds(roll.join(" "), modifier, rulebook));
  },
};
