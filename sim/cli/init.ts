import type { CommandModule } from "yargs";

export const init: CommandModule<object, { template: string; out?: string; list?: boolean }> = {
  command: "init [template]",
  describe: "Write a commented starter scenario",
  builder: (yargs) =>
    yargs
      .positional("template", { type: "string", default: "duel", describe: "Which starter; --list shows them" })
      .option("out", { type: "string", requiresArg: true, describe: "The file to write (default: TEMPLATE.yaml)" })
      .option("list", { type: "boolean", describe: "List the templates, and write nothing" })
      .example("$0 init", "Write duel.yaml, and the schema that editors check it by")
      .example("$0 init sweep --out marines.yaml", "Start a sweep"),
  async handler({ template, out, list }) {
    const { listTemplates, writeStarter } = await import("../scenario/aids/starter.ts");
    const { studyKeys } = await import("../studies/keys.ts");
    console.log(list ? listTemplates() : writeStarter(template, out, studyKeys));
  },
};
