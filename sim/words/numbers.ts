/** Every digit, in thousands. It can be typed back into a scenario. */
export function grouped(value: number): string {
  return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}
