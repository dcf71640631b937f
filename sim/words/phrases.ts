/** Starts a sentence. A first word that looks like a key (`a.b`, `iShip`) is left as it was written. */
export function capital(words: string): string {
  return /^\p{Ll}[\p{Ll}'’-]*(?:[ :,]|$)/u.test(words) ? words[0].toUpperCase() + words.slice(1) : words;
}

/** "a, b and c". Past `most` items, the rest are counted. */
export function listed(items: readonly string[], most = 30, joint = "and"): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${joint} ${shown.at(-1)}` : shown.join("");
}

/** "a, b or c". */
export function either(items: readonly string[], most?: number): string {
  return listed(items, most, "or");
}
