import { Crowding } from './crowding';

/** After a smaller batch, company for the next is unlikely. */
const BUSY_BATCH = 3;
/** The crowding at which a gap opens, and at which it is longest. */
const CROWDED = { from: 1, fully: 5 };

const ofThisProcess = new Crowding();

/**
 * Spaces the batches of a busy lane while cores are short. Each batch wakes other processes, so a small one
 * then only lengthens the queue for a core. With cores to spare, nothing waits.
 */
export class Pace {
  private busyAt = -Infinity;

  constructor(
    private readonly longestGapMs: number,
    private readonly crowding: Pick<Crowding, 'at'> = ofThisProcess,
  ) {}

  sent(batchSize: number, now = performance.now()): void {
    this.busyAt = batchSize >= BUSY_BATCH ? now : -Infinity;
  }

  msUntilNext(now = performance.now()): number {
    const passed = now - this.busyAt;
    if (passed >= this.longestGapMs) return 0;
    const share = (this.crowding.at(now) - CROWDED.from) / (CROWDED.fully - CROWDED.from);
    return Math.max(0, Math.floor(Math.min(1, share) * this.longestGapMs - passed));
  }
}
