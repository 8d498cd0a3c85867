import { LRUCache } from 'lru-cache';

export interface Tally {
  readonly count: number;
  readonly resetsInMs: number;
}

/** Counts hits in fixed windows, for rate limits. Losing the counts costs nobody anything. */
export abstract class Counters {
  abstract hit(key: string, windowMs: number, hits?: number): Promise<Tally>;
  abstract close(): void;
}

const MAX_KEYS = 100_000;

export class MemoryCounters extends Counters {
  private readonly windows = new LRUCache<string, { count: number; endsAt: number }>({
    maxSize: MAX_KEYS,
    sizeCalculation: () => 1,
  });

  async hit(key: string, windowMs: number, hits = 1): Promise<Tally> {
    const now = performance.now();
    const known = this.windows.get(key);
    const window = known && known.endsAt > now ? known : { count: 0, endsAt: now + windowMs };
    if (window !== known) this.windows.set(key, window);
    return { count: (window.count += hits), resetsInMs: window.endsAt - now };
  }

  close(): void {
    this.windows.clear();
  }
}
