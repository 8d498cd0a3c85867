import { setTimeout as sleep } from 'node:timers/promises';
import type { Pace } from '../battles/player';

type Move = (dueAt: number) => void;

/** Lets players move only during a round. In between they wait where they are, in mid-battle. */
export class Throttle {
  private readonly ready: Move[] = [];
  private isOpen = false;

  readonly pace: Pace = (move) => (this.isOpen ? move(performance.now()) : void this.ready.push(move));

  /** A closed loop: every player moves as soon as it may. */
  async flatOut(until: Promise<unknown>): Promise<void> {
    this.isOpen = true;
    for (const move of this.ready.splice(0)) move(performance.now());
    await until;
    this.isOpen = false;
  }

  /** Moves fall due on a fixed schedule. One that finds no player free keeps its time, so a stall counts in full. */
  async atRate(movesASecond: number, seconds: number): Promise<void> {
    const start = performance.now();
    for (let made = 0; made < movesASecond * seconds;) {
      const dueAt = start + (1000 * made) / movesASecond;
      const move = dueAt <= performance.now() && this.ready.shift();
      if (move) {
        move(dueAt);
        made++;
      } else await sleep(1);
    }
  }
}
