// Shares such as 1/3 and 10% are not exact in binary, so a product that should be whole can fall just to either side.
export const SLACK = 1e-9;

export function wholePart(value: number): number {
  return (value + SLACK) | 0;
}

export function roundedUp(value: number): number {
  return Math.ceil(value - SLACK) | 0;
}
