import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = ["gpu", "quic", "background-networking", "component-update", "sync"].map((what) => `--disable-${what}`);

const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

export const executablePath = process.env.CHROMIUM || onPath.find((path) => existsSync(path));

export function launch() {
  return chromium.launch({ executablePath, args: [...FLAGS, "--no-first-run"] });
}
