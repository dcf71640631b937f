import { asset } from "../assets.ts";
import { palette, type Theme } from "../palette.ts";
import { html, Markup } from "./markup.ts";

// Vega compiles its expressions to functions, which needs eval. Nothing may be fetched.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:";

function variables(theme: Theme): string {
  const colours = Object.entries(palette(theme)).map(([name, shade]) => `--${name}:${shade}`);
  return `:root{color-scheme:${theme};${colours.join(";")}}`;
}

export function documentHtml(title: string, body: Markup): string {
  const themes = `${variables("light")}\n@media screen and (prefers-color-scheme:dark){${variables("dark")}}\n`;
  return html`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>
${new Markup(themes)}${asset("page.css")}</style>
</head>
<body>
${body}
</body>
</html>
`.source;
}
