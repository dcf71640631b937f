/** The workers' pace says nothing until they are warm, and is then taken over a stretch. */
const WARM_MILLISECONDS = 900;
const STRETCH_MILLISECONDS = 400;
const LONG_MILLISECONDS = 2500;

/** Judges whether enough of a lone cell is left to repay slower compiling. */
export class Outlook {
  private start?: number;
  private warm?: { readonly time: number; readonly played: number };
  private long = false;

  /** `played` and `left` are trials. Once it is long, it stays so. */
  isLong(played: number, left: number): boolean {
    const time = performance.now();
    this.start ??= time;
    if (time - this.start > WARM_MILLISECONDS) this.warm ??= { time, played };
    if (this.warm && time - this.warm.time > STRETCH_MILLISECONDS && played > this.warm.played) {
      const toGo = (left * (time - this.warm.time)) / (played - this.warm.played);
      this.long ||= toGo > LONG_MILLISECONDS;
    }
    return this.long;
  }
}
