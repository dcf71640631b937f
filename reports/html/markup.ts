import { htmlEscape } from "escape-goat";

/** HTML that is safe to insert as it is. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(sourceOf).join("");
  return content === false || content === undefined ? "" : htmlEscape(String(content));
}

/** Escapes whatever is put into it, but for other markup. */
export function html(strings: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(strings.reduce((source, next, index) => source + sourceOf(contents[index - 1]) + next));
}
