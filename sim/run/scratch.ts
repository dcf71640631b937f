/**
 * Lends out arrays that the next task uses again. An array that outlives a task's many small collections is otherwise
 * freed only by a full one, and a long run's memory creeps up.
 */
export class Scratch {
  private readonly arrays: Float64Array[] = [];
  private lent = 0;

  /** All zeros. */
  take(length: number): Float64Array {
    const at = this.lent++;
    if (this.arrays[at]?.length === length) return this.arrays[at].fill(0);
    this.arrays[at] = new Float64Array(length);
    return this.arrays[at];
  }

  /** Nothing that was taken may be used after this. */
  takeBack(): void {
    this.lent = 0;
  }
}
