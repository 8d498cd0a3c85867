import type { Logger } from 'pino';
import { RedisConnection } from '../redis-connection';
import type { ServerAccess } from '../server-access';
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

const PATIENCE_MS = 250;
const REBUILD_PATIENCE_MS = 5000;
const LEASE_MS = 10_000;

/**
 * A sorted set of keys with equal scores; a hash of each player's last standing; the rebuilder's lease.
 * The braces put them in one slot, which a script needs in a cluster.
 */
const KEYS = ['board', 'standings', 'lease'].map((name) => `parlor:{ranking}:1:${name}`);

const RECORD = `
  for i = 1, #ARGV, 4 do
    local player, version, checksum, key = unpack(ARGV, i, i + 3)
    local oldVersion, oldChecksum, oldKey = (redis.call('HGET', KEYS[2], player) or '0 0 '):match('(%d+) (%d+) (.*)')
    if tonumber(version) > tonumber(oldVersion) then
      redis.call('ZREM', KEYS[1], oldKey)
      if key ~= '' then redis.call('ZADD', KEYS[1], 0, key) end
      redis.call('HSET', KEYS[2], player, version .. ' ' .. checksum .. ' ' .. key)
      redis.call('HINCRBY', KEYS[2], 'checksum', checksum - oldChecksum)
    end
  end
  return 1`;

const READ = `
  local split = redis.call('ZLEXCOUNT', KEYS[1], '-', '[' .. ARGV[1])
  local first, last, places = math.max(0, split - ARGV[2]), split + ARGV[3] - 1, {}
  for i, key in ipairs(last < 0 and {} or redis.call('ZRANGE', KEYS[1], first, last)) do
    places[i] = { key, redis.call('ZLEXCOUNT', KEYS[1], '-', '(' .. key:sub(1, ${RATING_DIGITS})) }
  end
  return { redis.call('ZCARD', KEYS[1]), redis.call('HGET', KEYS[2], 'checksum') or '0', places }`;

const BEGIN_REBUILD = `
  if not redis.call('SET', KEYS[3], 1, 'NX', 'PX', ${LEASE_MS}) then return 0 end
  redis.call('UNLINK', KEYS[1], KEYS[2])
  return 1`;
const CONTINUE_REBUILD = `if redis.call('PEXPIRE', KEYS[3], ${LEASE_MS}) == 0 then return 0 end ${RECORD}`;
const END_REBUILD = `return redis.call('DEL', KEYS[3])`;

function argumentsOf(standing: Standing): (string | number)[] {
  const { playerId, rating, version } = standing;
  return [playerId, version, checksumOf(standing), rating === null ? '' : keyOf({ playerId, rating })];
}

/** Shared by all replicas. Each step is one script, so a reader never sees half of one. */
export class RedisRanking extends Ranking {
  private readonly connection: RedisConnection;

  constructor(access: ServerAccess, log: Logger) {
    super();
    this.connection = new RedisConnection(access, log, 'the leaderboard is read from Postgres');
  }

  async record(standing: Standing): Promise<void> {
    await this.run(PATIENCE_MS, RECORD, argumentsOf(standing));
  }

  async read({ mark, upTo, after }: Span): Promise<Excerpt | undefined> {
    const reply = await this.run(PATIENCE_MS, READ, [mark ? keyOf(mark) : '', upTo, after]);
    if (!reply) return undefined;
    const [players, checksum, places] = reply as [number, string, [string, number][]];
    return { players, checksum: BigInt(checksum), places: places.map((place) => placeOf(...place)) };
  }

  /** The lease only saves work: rebuilds that overlap still end with the newest standings. */
  async rebuild(batches: AsyncIterable<Standing[]>): Promise<void> {
    if (!(await this.run(REBUILD_PATIENCE_MS, BEGIN_REBUILD))) return;
    for await (const batch of batches) {
      if (!(await this.run(REBUILD_PATIENCE_MS, CONTINUE_REBUILD, batch.flatMap(argumentsOf)))) return;
    }
    await this.run(REBUILD_PATIENCE_MS, END_REBUILD);
  }

  close(): void {
    this.connection.close();
  }

  private run(patienceMs: number, script: string, values: (string | number)[] = []): Promise<unknown> {
    return this.connection.attempt(patienceMs, (redis) =>
      redis.eval(script, { keys: KEYS, arguments: values.map(String) }),
    );
  }
}
