import { isIP } from 'node:net';
import type { Logger } from 'pino';
import { createClient, type RedisClientType } from 'redis';
import type { ServerAccess } from './server-access';

const RECONNECT_MS = 500;
const MAX_QUEUED = 1000;

/** A client that is not connected yet. Without `reconnectMs`, it tries only once. */
export function redisClient({ url, ca }: ServerAccess, reconnectMs: number | false = false): RedisClientType {
  const { protocol, hostname } = new URL(url);
  const isSecure = protocol === 'rediss:' || ca !== undefined;
  // Hosted Redis routes by the name in the handshake, which may not be an address.
  const servername = hostname.startsWith('[') || isIP(hostname) ? undefined : hostname;
  return createClient({
    url: isSecure ? url.replace(/^redis:/, 'rediss:') : url,
    disableOfflineQueue: true,
    commandsQueueMaxLength: MAX_QUEUED,
    socket: { reconnectStrategy: reconnectMs, ...(isSecure && { tls: true, ca, servername }) },
  });
}

/** A connection that keeps coming back, and that nobody waits long for. */
export class RedisConnection {
  private readonly redis: RedisClientType;

  constructor(access: ServerAccess, log: Logger, meanwhile: string) {
    this.redis = redisClient(access, RECONNECT_MS);
    let reported = false;
    this.redis.on('ready', () => (reported = false));
    this.redis.on('error', (err: unknown) => {
      if (!reported) log.warn({ err }, `Cannot reach Redis; ${meanwhile} until it is back`);
      reported = true;
    });
    this.redis.connect().catch(() => undefined);
  }

  /** Gives nothing if Redis is down, refuses or is too slow. */
  async attempt<Reply>(
    patienceMs: number,
    ask: (redis: RedisClientType) => Promise<Reply>,
  ): Promise<Reply | undefined> {
    if (!this.redis.isReady) return undefined;
    let timer: NodeJS.Timeout | undefined;
    const tooSlow = new Promise<undefined>(
      (resolve) => (timer = setTimeout(() => resolve(undefined), patienceMs)),
    );
    const reply = await Promise.race([ask(this.redis), tooSlow]).catch(() => undefined);
    clearTimeout(timer);
    return reply;
  }

  close(): void {
    if (this.redis.isOpen) this.redis.destroy();
  }
}
