import type { Plugin } from "rolldown";

/** Trials that are only counted have no listener, so the workers' copy of the rules is built without its calls to one. */
export const dropTraces: Plugin = {
  name: "drop-traces",
  transform: {
    filter: { id: /\/sim\/rules\// },
    handler: (code) =>
      code.replace(/\b(\w+\.)?trace\?\./g, "false && $&").replace(/\b(\w+\.)trace\b(?![?.])/g, "undefined"),
  },
};
