import { readFileSync } from "node:fs";
import type { RolldownOptions } from "rolldown";
import { keepLicences } from "../../scripts/keep-licences.ts";

const SHEETS = ["layout", "blocks", "print"];

/** The script and style that every report carries inside it, Vega included. */
export const pageBuild: RolldownOptions = {
  input: { page: "reports/browser/main.ts" },
  platform: "browser",
  output: {
    dir: "dist",
    minify: true,
    codeSplitting: false,
  },
  plugins: [
    keepLicences("licences/page.txt"),
    {
      name: "page-style",
      generateBundle(): void {
        const source = SHEETS.map((sheet) => readFileSync(`reports/browser/${sheet}.css`, "utf8")).join("");
        this.emitFile({ type: "asset", fileName: "page.css", source });
      },
    },
  ],
};
