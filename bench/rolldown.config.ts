import { defineConfig } from "rolldown";
import { fixFunctions } from "../scripts/fix-functions.ts";

export default ["main", "allocation", "probe", "calibration"].map((name) =>
  defineConfig({
    input: `bench/${name}.ts`,
    platform: "node",
    plugins: [fixFunctions],
    logLevel: "warn",
    output: { dir: "bench/dist" },
  }),
);
