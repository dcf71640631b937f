const PLURALS: Record<string, string> = { person: "people", volley: "volleys", watch: "watches" };

export function number(value: number): string {
  return value.toLocaleString("en-GB", { maximumFractionDigits: 1 });
}

export function counted(count: number, noun: string): string {
  return `${number(count)} ${count === 1 ? noun : (PLURALS[noun] ?? `${noun}s`)}`;
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

export function percent(share: number): string {
  return `${number(share * 100)}%`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins the parts that are there. */
export function listed(parts: readonly (string | false | 0 | undefined)[], separator = ", "): string {
  return parts.filter(Boolean).join(separator);
}

export function duration(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  return listed(
    [hours && counted(hours, "hour"), (minutes % 60 > 0 || hours === 0) && counted(minutes % 60, "minute")],
    " ",
  );
}
