/** Each colour in the light theme, then in the dark. The fleets' follow Okabe and Ito's colour-blind-safe hues. */
const COLOURS = {
  paper: ["#fbfaf7", "#14181d"],
  card: ["#f3f1eb", "#1c2229"],
  rule: ["#e2dfd6", "#2c343e"],
  ink: ["#1d2630", "#e8e6e1"],
  muted: ["#5c6570", "#9fa8b3"],
  neutral: ["#b4b5b1", "#5f6873"],
  accent: ["#5a7794", "#7f9cbb"],
  good: ["#00795a", "#4cc9a0"],
  bad: ["#b8351f", "#ff8c75"],
  unsure: ["#8a6200", "#e6b94d"],
  midway: ["#eeebe3", "#272e37"],
  high: ["#0d7672", "#4fc4bb"],
  low: ["#a15f17", "#dca35e"],
  fleet0: ["#1470ad", "#56a9e3"],
  fleet1: ["#d2620f", "#f0954a"],
  fleet2: ["#0a9470", "#3cc49b"],
  fleet3: ["#bd6499", "#dd93be"],
  fleet4: ["#c29a00", "#e5d158"],
  fleet5: ["#5b4a9e", "#a395e8"],
  fleet6: ["#56b4e9", "#b5e2fa"],
  fleet7: ["#7a4a2b", "#b98a68"],
} as const;

const HUES = 8;

export type Colour = keyof typeof COLOURS;
export type Theme = "light" | "dark";

export function palette(theme: Theme): Record<Colour, string> {
  const shades = Object.entries(COLOURS).map(([name, [light, dark]]) => [name, theme === "light" ? light : dark]);
  return Object.fromEntries(shades);
}

export function hue(index: number): Colour {
  return `fleet${index % HUES}` as Colour;
}

/** A colour in a chart. The page supplies `palette`, so that one spec serves both themes. */
export function paint(colour: Colour): { expr: string } {
  return { expr: `palette.${colour}` };
}
