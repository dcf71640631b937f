/** Why a ship did not arrive. Each kind of encounter follows these, as a cause of its own. */
export enum Loss {
  Weather,
  Astray,
  NoWay,
  Stores,
  Overdue,
  Encounter,
}

export enum Stage {
  AtSea,
  InPort,
  Arrived,
  Failed,
}

/** What a voyage has met and lost so far. */
export class Log {
  /** The first `reserved` are for whoever reads the log, who then has a whole voyage in one array. */
  readonly counts: Float64Array;
  /** Turns of each kind of weather. */
  readonly weather: Float64Array;
  /** Ships, by `Loss`. */
  readonly losses: Float64Array;
  /** Meetings of each kind, and last those that were nothing. */
  readonly met: Float64Array;

  constructor(
    private readonly reserved: number,
    weathers: number,
    encounters: number,
  ) {
    const lossesFrom = reserved + weathers;
    const metFrom = lossesFrom + Loss.Encounter + encounters;
    this.counts = new Float64Array(metFrom + encounters + 1);
    this.weather = this.counts.subarray(reserved, lossesFrom);
    this.losses = this.counts.subarray(lossesFrom, metFrom);
    this.met = this.counts.subarray(metFrom);
  }

  clear(): void {
    const { counts } = this;
    for (let at = this.reserved; at < counts.length; at++) counts[at] = 0;
  }
}
