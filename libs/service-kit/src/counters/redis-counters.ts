import type { Logger } from 'pino';
import { createClient } from 'redis';
import { Counters, MemoryCounters, type Tally } from './counters';

const PATIENCE_MS = 250;
const RECONNECT_MS = 500;
const MAX_QUEUED = 1000;

/** Shared by all replicas. While Redis is down or slow, each replica counts for itself. */
export class RedisCounters extends Counters {
  private readonly fallback = new MemoryCounters();
  private readonly redis;

  constructor(url: string, log: Logger) {
    super();
    this.redis = createClient({
      url,
      disableOfflineQueue: true,
      commandsQueueMaxLength: MAX_QUEUED,
      socket: { reconnectStrategy: RECONNECT_MS },
    });
    let reported = false;
    this.redis.on('ready', () => (reported = false));
    this.redis.on('error', (err: unknown) => {
      if (!reported) log.warn({ err }, 'Cannot reach Redis; rate limits are per replica until it is back');
      reported = true;
    });
    this.redis.connect().catch(() => undefined);
  }

  async hit(key: string, windowMs: number): Promise<Tally> {
    let timer: NodeJS.Timeout | undefined;
    const tooSlow = new Promise<undefined>(
      (resolve) => (timer = setTimeout(() => resolve(undefined), PATIENCE_MS)),
    );
    const shared = this.redis.isReady ? this.hitShared(`parlor:hits:${key}`, windowMs) : undefined;
    const tally = await Promise.race([shared, tooSlow]).catch(() => undefined);
    clearTimeout(timer);
    return tally ?? this.fallback.hit(key, windowMs);
  }

  close(): void {
    if (this.redis.isOpen) this.redis.destroy();
  }

  private async hitShared(key: string, windowMs: number): Promise<Tally> {
    const [, count, resetsInMs] = await this.redis
      .multi()
      .set(key, 0, { condition: 'NX', expiration: { type: 'PX', value: windowMs } })
      .incr(key)
      .pTTL(key)
      .execTyped();
    return { count: Number(count), resetsInMs: Number(resetsInMs) };
  }
}
