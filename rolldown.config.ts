import { defineConfig } from "rolldown";
import { pageBuild } from "./reports/browser/build.ts";
import { dropTraces } from "./scripts/drop-traces.ts";
import { fixFunctions } from "./scripts/fix-functions.ts";
import { keepLicences } from "./scripts/keep-licences.ts";
import { makeExecutable } from "./scripts/make-executable.ts";
import { parseRulebooks } from "./scripts/parse-rulebooks.ts";

// One bundle starts several times faster than the hundreds of modules that it is made from.
const program = defineConfig({
  input: { cli: "sim/cli/main.ts", api: "sim/api.ts" },
  platform: "node",
  // Each of these runs a file of its own, which it finds beside itself.
  external: ["piscina", "open"],
  plugins: [parseRulebooks, keepLicences("licences/program.txt"), makeExecutable("dist/cli.js")],
  // The same function. The one that yargs asks for spends a sixth of the start-up building its emoji patterns.
  resolve: { alias: { "string-width": "fast-string-width" } },
  output: { dir: "dist", cleanDir: true, chunkFileNames: "[name]-[hash].js" },
});

// The worker is a single file, since V8 can't treat what one file imports from another as constant.
const worker = defineConfig({
  input: "sim/run/worker.ts",
  platform: "node",
  plugins: [fixFunctions, dropTraces, keepLicences("licences/worker.txt")],
  output: { dir: "dist", codeSplitting: false },
});

export default [program, worker, pageBuild];
