import { connectRedis, serverAccess, type Settings } from '@parlor/service-kit';
import { type Findings, isOlder, ok, problem } from './finding';

const OLDEST_REDIS = '7';

export async function* checkRedis(settings: Settings): Findings {
  const access = serverAccess(settings, 'REDIS');
  if (!access) return yield ok('Not used: rate limits and ranks are in memory.');
  const redis = await connectRedis(access);
  try {
    const info = await redis.info();
    const version = /^redis_version:(\S+)/m.exec(info)?.[1] ?? '0';
    yield isOlder(version, OLDEST_REDIS)
      ? problem(`Redis ${version} is too old: upgrade it to ${OLDEST_REDIS} or later.`)
      : ok(`REDIS_URL is Redis ${version}.`);
    if (/^role:slave/m.test(info)) yield problem('It is a replica, which takes no writes: use the primary.');
  } finally {
    redis.destroy();
  }
}
