import { readFileSync } from "node:fs";
import type { RolldownOptions } from "rolldown";

/** The script and style that every report carries inside it, Vega included. */
export const pageBuild: RolldownOptions = {
  input: { page: "reports/browser/main.ts" },
  platform: "browser",
  output: { dir: "dist", minify: true, codeSplitting: false },
  plugins: [
    {
      name: "page-style",
      generateBundle(): void {
        this.emitFile({ type: "asset", fileName: "page.css", source: readFileSync("reports/browser/page.css") });
      },
    },
  ],
};
