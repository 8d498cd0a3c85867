import type { Logger } from 'pino';
import { RedisConnection } from '../redis-connection';
import type { ServerAccess } from '../server-access';
import { Counters, MemoryCounters, type Tally } from './counters';

const PATIENCE_MS = 250;

/** Shared by all replicas. While Redis is down or slow, each replica counts for itself. */
export class RedisCounters extends Counters {
  private readonly fallback = new MemoryCounters();
  private readonly connection: RedisConnection;

  constructor(access: ServerAccess, log: Logger) {
    super();
    this.connection = new RedisConnection(access, log, 'rate limits are per replica');
  }

  async hit(key: string, windowMs: number, hits = 1): Promise<Tally> {
    return (
      (await this.hitShared(`parlor:hits:${key}`, windowMs, hits)) ?? this.fallback.hit(key, windowMs, hits)
    );
  }

  close(): void {
    this.connection.close();
  }

  private hitShared(key: string, windowMs: number, hits: number): Promise<Tally | undefined> {
    return this.connection.attempt(PATIENCE_MS, async (redis) => {
      const [, count, resetsInMs] = await redis
        .multi()
        .set(key, 0, { condition: 'NX', expiration: { type: 'PX', value: windowMs } })
        .incrBy(key, hits)
        .pTTL(key)
        .execTyped();
      return { count: Number(count), resetsInMs: Number(resetsInMs) };
    });
  }
}
