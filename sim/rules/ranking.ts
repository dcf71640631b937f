import type { Combatant } from "./combatant.ts";

/** Ciura's gaps. A Shell sort needs no room, and is quick on a line that is nearly in order. */
const GAPS = [701, 301, 132, 57, 23, 10, 4, 1];

/** Ships in order of their `sortKey`, lowest first. */
export class Ranking<Ship extends Combatant> {
  readonly ships: Ship[] = [];
  count = 0;
  private firstWithRoom = 0;

  clear(): void {
    this.count = 0;
  }

  add(ship: Ship): void {
    this.ships[this.count++] = ship;
  }

  sort(): void {
    const { ships, count } = this;
    this.firstWithRoom = 0;
    if (this.inOrder()) return;
    for (let pass = 0; pass < GAPS.length; pass++) {
      const gap = GAPS[pass];
      for (let next = gap; next < count; next++) {
        const ship = ships[next];
        let at = next;
        for (; at >= gap && ships[at - gap].sortKey > ship.sortKey; at -= gap) ships[at] = ships[at - gap];
        if (at !== next) ships[at] = ship;
      }
    }
  }

  private inOrder(): boolean {
    for (let at = 1; at < this.count; at++) if (this.ships[at - 1].sortKey > this.ships[at].sortKey) return false;
    return true;
  }

  /** The first with fewer than `most` contacts. Contacts must only grow between sorts. */
  withRoom(most: number): Ship | null {
    while (this.firstWithRoom < this.count && this.ships[this.firstWithRoom].contacts >= most) this.firstWithRoom++;
    return this.firstWithRoom < this.count ? this.ships[this.firstWithRoom] : null;
  }
}
