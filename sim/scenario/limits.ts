/** Each is far above real use, and is there so that a mistake is refused at once. Dice have theirs in dice/. */
export const LIMITS = {
  fileBytes: 1_000_000,
  resultsBytes: 500_000_000,
  /** In a file once its aliases are expanded, and in what params expand to. */
  values: 200_000,
  nesting: 40,
  /** In one map or list. */
  entries: 10_000,
  extends: 20,
  shipsASide: 500,
  trials: 1_000_000_000_000,
  miles: 100_000,
  days: 3650,
  legs: 100,
} as const;
