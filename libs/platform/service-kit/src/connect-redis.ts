import type { RedisClientType } from 'redis';
import type { ServerAccess } from './server-access';

/** One try, for an operator's command. Loaded on demand, so that a process without Redis never pays for it. */
export async function connectRedis(access: ServerAccess): Promise<RedisClientType> {
  const { redisClient } = await import('./redis-connection');
  return redisClient(access)
    .on('error', () => undefined)
    .connect();
}
