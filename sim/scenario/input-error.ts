/** Bad input or usage. Each problem is a finished message that names its place, its cause and the likely fix. */
export class InputError extends Error {
  readonly problems: readonly string[];

  constructor(...problems: string[]) {
    super(problems.join("\n"));
    this.problems = problems;
  }
}
