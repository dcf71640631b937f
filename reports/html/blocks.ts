import type { Story } from "../../sim/results/format.ts";
import type { Colour } from "../palette.ts";
import { type Block, type Card, entryText, type Figure, numericColumns, type Table } from "../section.ts";
import { tableCsv } from "../text/csv.ts";
import { html, Markup } from "./markup.ts";

export function blocksHtml(blocks: readonly Block[]): Markup {
  return html`${blocks.map(blockHtml)}`;
}

function blockHtml(block: Block): Markup {
  switch (block.kind) {
    case "text":
      return html`<p>${block.text}</p>\n`;
    case "log":
      return html`<dl class="log" tabindex="0">${block.chapters.map(chapterHtml)}</dl>\n`;
    case "list":
      return html`<ul>${block.items.map((item) => html`<li>${item}</li>`)}</ul>\n`;
    case "code":
      return html`<div class="code"><pre tabindex="0"><code>${block.code}</code></pre><button type="button" data-copy>Copy</button></div>\n`;
    case "table":
      return tableHtml(block);
    case "figure":
      return figureHtml(block);
    case "fold":
      return html`<details class="fold"><summary>${block.title}</summary>${blocksHtml(block.blocks)}</details>\n`;
    case "cards":
      return html`<div class="cards">${block.cards.map(cardHtml)}</div>\n`;
  }
}

function chapterHtml({ heading, lines }: Story["chapters"][number]): Markup {
  return html`<dt>${heading}</dt>${lines.map((line) => html`<dd>${line}</dd>`)}\n`;
}

function swatch(colour: Colour): Markup {
  return html`<span class="swatch" style="background:var(--${colour})"></span>`;
}

function cardHtml({ title, tag, colour, blocks }: Card): Markup {
  const heading = html`<h3>${colour && swatch(colour)}${title}${tag && html` <small>${tag}</small>`}</h3>`;
  return html`<div class="card">${heading}${blocksHtml(blocks)}</div>`;
}

function tableHtml(table: Table): Markup {
  const classes = numericColumns(table).map((numeric) => numeric && html` class="n"`);
  const heads = table.heads.map((head, column) => html`<th scope="col"${classes[column]}>${head}</th>`);
  const rows = table.rows.map((row) => {
    const entries = row.map((entry, column) =>
      column === 0
        ? html`<th scope="row"${classes[column]}>${entryText(entry)}</th>`
        : html`<td${classes[column]}>${entryText(entry)}</td>`,
    );
    return html`<tr>${entries}</tr>\n`;
  });
  return html`<div class="table" tabindex="0"><table><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table></div>\n`;
}

/** The page's script reads a figure's JSON to draw it and to save it. */
function figureHtml({ title, note, key, panels, table }: Figure): Markup {
  const json = JSON.stringify({ title, note, key, panels, csv: tableCsv(table) }).replaceAll("<", "\\u003c");
  const keys = key.map(({ label, colour }) => html`<li>${swatch(colour)}${label}</li>`);
  const charts = panels.map((panel) => {
    const height = "height" in panel.spec ? Number(panel.spec.height) : 0;
    const label = `Chart: ${[title, panel.title].filter(Boolean).join(", ")}. Its numbers are in the table that follows.`;
    return html`<div>${panel.title && html`<p class="panel-title">${panel.title}</p>`}<div class="chart" role="img" aria-label="${label}" style="min-height:${height}px"></div></div>`;
  });
  const saves = ["SVG", "PNG", "CSV"].map(
    (type) =>
      html`<button type="button" data-save="${type.toLowerCase()}" aria-label="Save ${title} as ${type}">${type}</button>`,
  );
  return html`<figure>
<figcaption><h3>${title}</h3>${note && html`<p>${note}</p>`}</figcaption>
${key.length > 0 && html`<ul class="key">${keys}</ul>`}
<div class="panels">${charts}</div>
<div class="behind"><details><summary>Table</summary>${tableHtml(table)}</details><span class="saves">${saves}</span></div>
<script type="application/json">${new Markup(json)}</script>
</figure>\n`;
}
