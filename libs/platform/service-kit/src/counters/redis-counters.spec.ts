import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { eventually, missingServers, type Server, startRedis, temporaryFolder } from '@parlor/testbed';
import { createClient } from 'redis';
import { createLog } from '../log';
import { RedisCounters } from './redis-counters';

const HOUR = 3_600_000;

(missingServers() ? describe.skip : describe)('counters in Redis', () => {
  let [redis, one, two] = [] as unknown as [Server, RedisCounters, RedisCounters];
  const connect = () => new RedisCounters(redis, createLog('silent'));
  const countOn = async (counters: RedisCounters, key: string) => (await counters.hit(key, HOUR)).count;
  /** Gives a key that both have hit once. */
  const shared = (other = two) =>
    eventually(async () => {
      const key = randomUUID();
      expect([await countOn(one, key), await countOn(other, key)]).toEqual([1, 2]);
      return key;
    });

  beforeAll(async () => {
    redis = await startRedis(temporaryFolder());
    [one, two] = [connect(), connect()];
  });
  afterAll(async () => {
    for (const counters of [one, two]) counters.close();
    await redis.daemon.stop();
    rmSync(redis.folder, { recursive: true });
  });

  it('are shared by replicas, and start again when Redis is flushed', async () => {
    const key = await shared();
    const operator = await createClient({ url: redis.url }).connect();
    expect(await operator.pTTL(`parlor:hits:${key}`)).toBeGreaterThan(0);
    await operator.flushAll();
    operator.destroy();
    expect(await countOn(one, key)).toBe(1);
    await shared();
  });

  it('take several hits at once', async () => {
    expect(await one.hit(await shared(), HOUR, 60)).toMatchObject({ count: 62 });
  });

  it('count for each replica while Redis hangs', async () => {
    await shared();
    process.kill(redis.daemon.pid!, 'SIGSTOP');
    const counts = [await countOn(one, 'hung'), await countOn(one, 'hung'), await countOn(two, 'hung')];
    process.kill(redis.daemon.pid!, 'SIGCONT');
    expect(counts).toEqual([1, 2, 1]);
  });

  it('count for each replica while Redis is down, even one that starts then, and share once it is back', async () => {
    await redis.daemon.kill();
    const late = connect();
    expect([await countOn(one, 'down'), await countOn(one, 'down'), await countOn(late, 'down')]).toEqual([
      1, 2, 1,
    ]);
    await redis.daemon.start();
    await shared(late).finally(() => late.close());
  });
});
