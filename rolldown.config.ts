import { defineConfig } from "rolldown";

// One bundle starts several times faster than the hundreds of modules that it is made from.
export default defineConfig({
  input: { cli: "sim/cli/main.ts", worker: "sim/run/worker.ts" },
  platform: "node",
  external: ["piscina"],
  output: { dir: "dist", cleanDir: true, chunkFileNames: "[name]-[hash].js" },
});
