import type { Survey } from "../results/format.ts";
import type { Gauge } from "./witness.ts";

const MOST_POINTS = 80;
/** The course is shown until this share of the trials are over. */
const SHOWN = 0.99;

/** Averages the gauges over trials, step by step. */
export class Course {
  /** By gauge and step: the sum over trials still going, and over trials that ended on that step. */
  private readonly going: number[][];
  private readonly ended: number[][];
  private readonly counts: number[] = [];
  private readonly last: number[];
  private steps = 0;

  constructor(private readonly gauges: readonly Gauge[]) {
    this.going = gauges.map(() => []);
    this.ended = gauges.map(() => []);
    this.last = gauges.map(() => 0);
  }

  step(): void {
    const step = this.steps++;
    this.counts[step] = (this.counts[step] ?? 0) + 1;
    for (let at = 0; at < this.gauges.length; at++) {
      this.last[at] = this.gauges[at].read();
      this.going[at][step] = (this.going[at][step] ?? 0) + this.last[at];
    }
  }

  endTrial(): void {
    const step = this.steps - 1;
    for (let at = 0; at < this.gauges.length; at++) this.ended[at][step] = (this.ended[at][step] ?? 0) + this.last[at];
    this.steps = 0;
  }

  summary(): Pick<Survey["course"], "series" | "step"> {
    const [trials] = this.counts;
    const shown = this.counts.filter((count) => count > (1 - SHOWN) * trials).length;
    const step = Math.ceil(shown / MOST_POINTS);
    const series = this.gauges.map(({ name, fleet, after }, at) => {
      let over = 0;
      const means = this.going[at].slice(0, shown).map((sum, point) => {
        const mean = after === "absent" ? sum / this.counts[point] : (sum + over) / trials;
        if (after === "last") over += this.ended[at][point] ?? 0;
        return Number(mean.toPrecision(4));
      });
      return { name, ...(fleet === undefined ? {} : { fleet }), means: means.filter((_, point) => point % step === 0) };
    });
    return { step, series };
  }
}
