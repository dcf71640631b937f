import type { Story } from "../results/format.ts";
import { capital } from "../words/phrases.ts";

/** Gathers a story's chapters, a sentence at a time. */
export class StoryWriter {
  private readonly chapters: Story["chapters"] = [];
  private joiner = "";

  chapter(heading: string): void {
    this.chapters.push({ heading, lines: [] });
  }

  /** Starts a sentence, which gets its capital and full stop here. */
  say(sentence: string): void {
    this.chapters[this.chapters.length - 1].lines.push(capital(sentence));
    this.joiner = ": ";
  }

  /** Adds what came of it to the last sentence. */
  also(clause: string): void {
    const { lines } = this.chapters[this.chapters.length - 1];
    lines[lines.length - 1] += this.joiner + clause;
    this.joiner = "; ";
  }

  finish(trial: number, headline: string): Story {
    const told = this.chapters.filter(({ lines }) => lines.length > 0);
    return {
      trial,
      headline: `${capital(headline)}.`,
      chapters: told.map(({ heading, lines }) => ({ heading, lines: lines.map((line) => `${line}.`) })),
    };
  }
}
