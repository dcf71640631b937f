import type { Results } from "../../sim/results/format.ts";
import { asset } from "../assets.ts";
import type { Section } from "../section.ts";
import { PARTIAL, runLine } from "../words/run.ts";
import { blocksHtml } from "./blocks.ts";
import { documentHtml } from "./document.ts";
import { html, type Markup } from "./markup.ts";

/** An answer of more letters than this is set smaller. */
const LONG_ANSWER = 70;

function sectionHtml({ id, title, scope, blocks }: Section): Markup {
  return html`<section id="${id}" aria-labelledby="${id}-title">
<h2 id="${id}-title">${title}</h2>${scope && html`<p class="scope">${scope}</p>`}
${blocksHtml(blocks)}</section>\n`;
}

export function reportPage(results: Results, sections: readonly Section[]): string {
  const { title, partial, version } = results;
  const [answer, ...rest] = sections.flatMap(({ findings }) => findings);
  const caveats = sections.map(
    ({ id, title, caveat }) => caveat && html`<p class="caveat">${caveat} <a href="#${id}">${title}</a></p>\n`,
  );
  const contents = sections.map(({ id, title }) => html`<li><a href="#${id}">${title}</a></li>`);
  const body = html`<div class="sheet">
<main>
<header id="findings">
<p class="eyebrow">${runLine(results)}</p>
<h1>${title}</h1>
${partial && html`<p class="warning" role="note">${PARTIAL}</p>`}
${answer && html`<p class="answer${answer.length > LONG_ANSWER && " long"}">${answer}</p>`}
${rest.length > 0 && html`<ul class="findings">${rest.map((finding) => html`<li>${finding}</li>`)}</ul>`}
${caveats}</header>
${sections.map(sectionHtml)}<footer>Made with seatrial ${version}.</footer>
</main>
<nav aria-label="Contents"><p class="brand">seatrial</p><ol><li><a href="#findings">Findings</a></li>${contents}</ol></nav>
</div>
<template id="licences">${asset("licences/page.txt").source}</template>
<script type="module">${asset("page.js")}</script>`;
  return documentHtml(partial ? `${title} (partial)` : title, body);
}
