import type { Results } from "../../sim/results/format.ts";
import { counted } from "../../sim/words/numbers.ts";
import { PARTIAL, runLine } from "../words/run.ts";
import { documentHtml } from "./document.ts";
import { html, type Markup } from "./markup.ts";

interface Listing {
  readonly folder: string;
  readonly results: Results;
  readonly findings: readonly string[];
}

function listingHtml({ folder, results, findings }: Listing): Markup {
  const page = results.partial ? "report.partial.html" : "report.html";
  const link = [".", ...folder.split("/"), page].map(encodeURIComponent).join("/");
  return html`<li>
<h2><a href="${link}">${results.title}</a></h2>
<p class="eyebrow">${results.scenario.file} · ${runLine(results)}</p>
${results.partial && html`<p class="warning">${PARTIAL}</p>`}
<p>${findings.slice(0, 2).join(" ")}</p>
</li>\n`;
}

export function indexPage(listings: readonly Listing[]): string {
  const title = counted(listings.length, "study", "studies");
  const body = html`<main class="index">
<header><p class="brand">seatrial</p><h1>${title}</h1></header>
<ul>${listings.map(listingHtml)}</ul>
</main>`;
  return documentHtml(`seatrial: ${title}`, body);
}
