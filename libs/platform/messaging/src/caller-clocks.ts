import { LRUCache } from 'lru-cache';

const MAX_CALLERS = 1000;
/** Milliseconds that two clocks may drift apart in a millisecond. */
const DRIFT = 0.001;

/**
 * Tells how long a call has been on its way, though no two machines agree on the time: the quickest call from
 * the same caller counts as having taken none. So it can guess too little, but not too much.
 */
export class CallerClocks {
  private readonly offsets = new LRUCache<string, { ms: number; at: number }>({ max: MAX_CALLERS });

  ageOf(caller: string, askedAt: number, now = performance.now()): number {
    const offset = now - askedAt;
    let least = this.offsets.get(caller);
    if (!least) this.offsets.set(caller, (least = { ms: offset, at: now }));
    least.ms = Math.min(offset, least.ms + (now - least.at) * DRIFT);
    least.at = now;
    return offset - least.ms;
  }
}
