import type { Theme } from "../palette.ts";
import { type Drawable, draw } from "./draw.ts";
import { save } from "./save.ts";

const dark = matchMedia("(prefers-color-scheme: dark)");
const figures = [...document.querySelectorAll("figure")];
/** The theme and width that each figure was last drawn in. */
const drawn = new Map<Element, string>();
const inView = new Set<Element>();

function contentOf(figure: Element): Drawable {
  return JSON.parse(figure.querySelector("script")?.textContent ?? "");
}

function refresh(figure: Element, theme: Theme = dark.matches ? "dark" : "light"): void {
  const look = `${theme} ${figure.clientWidth}`;
  if (figure.closest("details:not([open])") || drawn.get(figure) === look) return;
  drawn.set(figure, look);
  const { panels } = contentOf(figure);
  figure.querySelectorAll<HTMLElement>(".chart").forEach((chart, index) => {
    draw(chart, panels[index], theme);
  });
}

function refreshInView(): void {
  for (const figure of inView) refresh(figure);
}

// A chart in a closed fold may count as in view all along.
addEventListener("toggle", refreshInView, { capture: true });

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
    refreshInView();
  },
  { rootMargin: "300px" },
);

for (const figure of figures) {
  watcher.observe(figure);
  for (const button of figure.querySelectorAll<HTMLElement>("[data-save]")) {
    button.addEventListener("click", () => save(contentOf(figure), button.dataset.save ?? ""));
  }
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.previousElementSibling?.textContent ?? "");
    button.textContent = "Copied";
  });
  button.addEventListener("blur", () => {
    button.textContent = "Copy";
  });
}

dark.addEventListener("change", refreshInView);
addEventListener("resize", refreshInView);
addEventListener("afterprint", refreshInView);
addEventListener("beforeprint", () => {
  for (const figure of figures) refresh(figure, "light");
});
