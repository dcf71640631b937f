import { grouped } from "../words/numbers.ts";

const PLURALS: Record<string, string> = { person: "people", volley: "volleys", watch: "watches" };

export function number(value: number): string {
  return grouped(Math.round(value * 10) / 10);
}

export function counted(count: number, noun: string): string {
  return `${number(count)} ${count === 1 ? noun : (PLURALS[noun] ?? `${noun}s`)}`;
}

export function percent(share: number): string {
  return `${number(share * 100)}%`;
}

/** Joins the parts that are there. */
export function joined(parts: readonly (string | false | 0 | undefined)[], separator = ", "): string {
  return parts.filter(Boolean).join(separator);
}

export function duration(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  return joined(
    [hours && counted(hours, "hour"), (minutes % 60 > 0 || hours === 0) && counted(minutes % 60, "minute")],
    " ",
  );
}
