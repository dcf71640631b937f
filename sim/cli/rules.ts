import type { CommandModule } from "yargs";

export const rules: CommandModule<object, { rulebook?: string; path?: string }> = {
  command: "rules [rulebook] [path]",
  describe: "Show a rulebook's ships, tables and rulings, with origins and paths",
  builder: (yargs) =>
    yargs
      .positional("rulebook", { type: "string", describe: "A built-in rulebook, a rulebook file or a scenario" })
      .positional("path", { type: "string", describe: "A name or a dotted path, which may hold *" })
      .example("$0 rules seafaring", "Its ships, tables and rulings")
      .example("$0 rules seafaring cog", "Every figure of the cog")
      .example('$0 rules seafaring "ships.*.hull"', "One figure of every ship")
      .example("$0 rules duel.yaml tables.ram", "A table under a scenario's house rules"),
  async handler({ rulebook, path }) {
    const { browse } = await import("../scenario/aids/browse.ts");
    console.log(browse(rulebook, path));
  },
};
