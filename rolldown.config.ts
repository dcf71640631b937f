import { defineConfig } from "rolldown";
import { pageBuild } from "./reports/browser/build.ts";
import { fixFunctions } from "./scripts/fix-functions.ts";
import { parseRulebooks } from "./scripts/parse-rulebooks.ts";

// One bundle starts several times faster than the hundreds of modules that it is made from.
const program = defineConfig({
  input: { cli: "sim/cli/main.ts" },
  platform: "node",
  external: ["piscina"],
  plugins: [parseRulebooks],
  // The same function. The one that yargs asks for spends a sixth of the start-up building its emoji patterns.
  resolve: { alias: { "string-width": "fast-string-width" } },
  output: { dir: "dist", cleanDir: true, chunkFileNames: "[name]-[hash].js" },
});

// The worker is a single file, since V8 can't treat what one file imports from another as constant.
const worker = defineConfig({
  input: "sim/run/worker.ts",
  platform: "node",
  plugins: [fixFunctions],
  output: { file: "dist/worker.js" },
});

export default [program, worker, pageBuild];
