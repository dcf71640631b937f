import embed, { type Result } from "vega-embed";
import type { Config, TopLevelSpec } from "vega-lite";
import { palette, type Theme } from "../palette.ts";
import type { Figure, Panel } from "../section.ts";

/** What the page holds for each figure. */
export type Drawable = Omit<Figure, "kind" | "table"> & { readonly csv: string };

export function chartConfig(theme: Theme): Config {
  const colours = palette(theme);
  const { ink, muted, rule } = colours;
  const guide = {
    labelColor: muted,
    labelFontSize: 12,
    titleColor: muted,
    titleFontSize: 12,
    titleFontWeight: 400,
  } as const;
  return {
    params: [{ name: "palette", value: colours }],
    font: getComputedStyle(document.body).fontFamily,
    // The table behind each chart serves screen readers better than a label on every mark.
    aria: false,
    view: { stroke: null },
    text: { color: ink, fontSize: 13 },
    title: { color: ink, subtitleColor: muted, anchor: "start", fontSize: 13, fontWeight: 600 },
    axis: {
      ...guide,
      domainColor: muted,
      tickColor: colours.neutral,
      gridColor: rule,
      labelPadding: 4,
      titlePadding: 8,
      labelOverlap: true,
      labelSeparation: 8,
    },
    axisY: { domain: false, ticks: false, labelPadding: 8 },
    legend: guide,
  };
}

const shown = new WeakMap<HTMLElement, Promise<Result>>();

export function draw(chart: HTMLElement, { spec }: Panel, theme: Theme): void {
  const fitted = {
    ...spec,
    width: chart.clientWidth,
    autosize: { type: "fit-x", contains: "padding" },
    padding: 0,
    background: "transparent",
  };
  const options = {
    mode: "vega-lite",
    renderer: "svg",
    actions: false,
    defaultStyle: false,
    config: chartConfig(theme),
    tooltip: { theme: "page" },
  } as const;
  const redraw = async (last?: Promise<Result>): Promise<Result> => {
    (await last)?.finalize();
    return embed(chart, fitted as TopLevelSpec, options);
  };
  shown.set(chart, redraw(shown.get(chart)));
}
