import {
  checksumOf,
  type Excerpt,
  keyOf,
  placeOf,
  Ranking,
  RATING_DIGITS,
  type Span,
  type Standing,
} from './ranking';

export class MemoryRanking extends Ranking {
  private readonly standings = new Map<string, Standing>();
  private keys: string[] = [];
  private checksum = 0n;

  async record(standing: Standing): Promise<void> {
    const { playerId, rating, version } = standing;
    const old = this.standings.get(playerId) ?? { playerId, rating: null, version: 0 };
    if (version <= old.version) return;
    if (old.rating !== null) this.keys.splice(this.countUpTo(keyOf({ playerId, rating: old.rating })) - 1, 1);
    if (rating !== null) {
      const key = keyOf({ playerId, rating });
      this.keys.splice(this.countUpTo(key), 0, key);
    }
    this.checksum += BigInt(checksumOf(standing) - checksumOf(old));
    this.standings.set(playerId, standing);
  }

  async read({ mark, upTo, after }: Span): Promise<Excerpt> {
    const split = mark ? this.countUpTo(keyOf(mark)) : 0;
    const places = this.keys
      .slice(Math.max(0, split - upTo), split + after)
      .map((key) => placeOf(key, this.countUpTo(key.slice(0, RATING_DIGITS))));
    return { players: this.keys.length, checksum: this.checksum, places };
  }

  async rebuild(batches: AsyncIterable<Standing[]>): Promise<void> {
    this.close();
    for await (const batch of batches) for (const standing of batch) await this.record(standing);
  }

  close(): void {
    this.standings.clear();
    this.keys = [];
    this.checksum = 0n;
  }

  private countUpTo(key: string): number {
    let [low, high] = [0, this.keys.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.keys[middle] ?? '') <= key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
