import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";

export const MANUAL = readdirSync("docs", { recursive: true })
  .filter((file) => file.endsWith(".md"))
  .map((file) => join("docs", file));

export const PAGES = ["README.md", "CHANGELOG.md", ...MANUAL];

/** A page's Markdown tokens of these types, at any depth. */
export function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

export function examplesOf(page, language) {
  return tokensOf(page, "code")
    .filter(({ lang }) => lang === language)
    .map(({ text }) => text);
}

/** The files that a page has its reader save: YAML blocks whose first line is a comment with a file's name. */
export function filesOf(page) {
  return Object.fromEntries(
    examplesOf(page, "yaml").flatMap((text) => {
      const name = /^# (\S+\.yaml)\n/.exec(text)?.[1];
      return name ? [[name, text]] : [];
    }),
  );
}
