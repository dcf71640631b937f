import type { Plugin } from "rolldown";

/**
 * A function declaration can be reassigned, so V8 checks it at every call, even once it is inlined. Building the rules
 * core's functions as constants spares it that.
 */
export const fixFunctions: Plugin = {
  name: "fix-functions",
  transform: {
    filter: { id: /\/sim\/(rules|dice)\// },
    handler: (code) => code.replace(/^(export )?function (\w+)/gm, "$1const $2 = function"),
  },
};
