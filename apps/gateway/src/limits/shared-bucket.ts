import type { Counters } from '@parlor/service-kit';
import { Bucket, type Rate } from './bucket';

const REPORT_EVERY_TOKENS = 60;
const WINDOW_MS = 5000;

/**
 * A bucket that all gateways draw on. Each keeps a copy in memory, because a trip to Redis would cost more
 * than a move. Now and then it reports what it has spent, and takes off what the others have reported.
 */
export class SharedBucket extends Bucket {
  private unreported = 0;
  private isReporting = false;
  private seen = { count: 0, until: 0 };

  constructor(
    rate: Rate,
    private readonly key: string,
    private readonly counters: Counters,
  ) {
    super(rate);
  }

  override take(tokens: number): number {
    this.unreported += tokens;
    if (this.unreported >= REPORT_EVERY_TOKENS && !this.isReporting) void this.report();
    return super.take(tokens);
  }

  private async report(): Promise<void> {
    const own = Math.floor(this.unreported);
    [this.unreported, this.isReporting] = [0, true];
    const { count, resetsInMs } = await this.counters.hit(this.key, WINDOW_MS, own);
    const until = performance.now() + resetsInMs;
    // A later window ends a whole window later, so the time that the answer took cannot confuse the two.
    const known = until - this.seen.until < WINDOW_MS / 2 ? this.seen.count : 0;
    super.take(Math.max(0, count - known - own));
    [this.seen, this.isReporting] = [{ count, until }, false];
  }
}
