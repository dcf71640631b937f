import type { Document } from "../document.ts";

/** Rulebooks by their text. The build fills this in, since parsing one would take a third of the start-up. */
export const parsedAhead = new Map<string, Document>();
