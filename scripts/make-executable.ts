import { chmodSync } from "node:fs";
import type { Plugin } from "rolldown";

/** npm sets a command's mode only when it first links it, so `npx seatrial` would fail after the next build. */
export function makeExecutable(file: string): Plugin {
  return { name: "make-executable", writeBundle: () => chmodSync(file, 0o755) };
}
