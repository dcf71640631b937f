export const HOURS_A_DAY = 24;

/** What a chart's row says when there is no meeting. */
export const NOTHING = "nothing";

/** In the order of `Loss`: each cause's name, and what it is called in a sentence. */
export const LOSSES = [
  ["weather", "lost to the weather"],
  ["astray", "hopelessly lost"],
  ["no-way", "unable to make any way"],
  ["stores", "out of stores"],
  ["overdue", "given up as overdue"],
] as const;
