import { defineConfig } from "rolldown";
import { pageBuild } from "./reports/browser/build.ts";
import { parseRulebooks } from "./scripts/parse-rulebooks.ts";

// One bundle starts several times faster than the hundreds of modules that it is made from.
const program = defineConfig({
  input: { cli: "sim/cli/main.ts", worker: "sim/run/worker.ts" },
  platform: "node",
  external: ["piscina"],
  plugins: [parseRulebooks],
  // The same function. The one that yargs asks for spends a sixth of the start-up building its emoji patterns.
  resolve: { alias: { "string-width": "fast-string-width" } },
  output: { dir: "dist", cleanDir: true, chunkFileNames: "[name]-[hash].js" },
});

export default [program, pageBuild];
