import { readFileSync } from "node:fs";
import { Markup } from "./html/markup.ts";

/** The page's built script, style or licences. The path holds both from here and from a chunk in dist/, which is as deep. */
export function asset(name: "page.js" | "page.css" | "licences/page.txt"): Markup {
  return new Markup(readFileSync(new URL(`../dist/${name}`, import.meta.url), "utf8"));
}
