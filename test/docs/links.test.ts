import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import Slugger from "github-slugger";
import { expect, test } from "vitest";
import { MANUAL, PAGES, tokensOf } from "./pages.ts";

function linksOf(page) {
  return tokensOf(page, "link", "image")
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = decodeURI(href).split("#");
      return { href, file: path ? join(dirname(page), path) : page, anchor };
    });
}

function anchorsOf(page) {
  const slugger = new Slugger();
  return tokensOf(page, "heading").map(({ text }) => slugger.slug(text));
}

test.each(PAGES)("every link in %s leads to a file and a heading that exist", (page) => {
  const leads = ({ file, anchor }) => existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  expect(linksOf(page).filter((link) => !leads(link))).toEqual([]);
});

test.each(PAGES)("every source file that %s names exists", (page) => {
  const paths = tokensOf(page, "codespan")
    .map(({ text }) => text)
    .filter((text) => /^(sim|reports|scenarios|scripts|test|bench)\/[\w./-]*$/.test(text));
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test("every page of the manual can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) for (const { file } of linksOf(page)) if (MANUAL.includes(file)) reached.add(file);
  expect(MANUAL.filter((page) => !reached.has(page))).toEqual([]);
});
