import { isIP } from 'node:net';
import type { Logger } from 'pino';
import { createClient, ErrorReply, type RedisClientType } from 'redis';
import type { ServerAccess } from './server-access';
import { within } from './within';

const RECONNECT_MS = 500;
const MAX_QUEUED = 1000;
const PING_MS = 1000;
const SILENT_AFTER_PINGS = 5;
const REPEAT_REFUSAL_MS = 60_000;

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
  private redis: RedisClientType;
  private readonly pinging = setInterval(() => this.ping(), PING_MS).unref();
  private readonly refusedAt = new Map<string, number>();
  private unansweredPings = 0;
  private isLossReported = false;
  /** After a failover, the same address may lead to the new primary. */
  private isOnReplica = false;

  constructor(
    private readonly access: ServerAccess,
    private readonly log: Logger,
    private readonly meanwhile: string,
  ) {
    this.redis = this.open();
  }

  /** Gives nothing if Redis is down, refuses or is too slow. */
  async attempt<Reply>(
    patienceMs: number,
    ask: (redis: RedisClientType) => Promise<Reply>,
  ): Promise<Reply | undefined> {
    if (!this.redis.isReady) return undefined;
    const asked = ask(this.redis).catch((error: unknown) => this.noteRefusal(error));
    return (await within(patienceMs, asked)) ?? undefined;
  }

  close(): void {
    clearInterval(this.pinging);
    this.hangUp();
  }

  private open(): RedisClientType {
    const redis = redisClient(this.access, RECONNECT_MS);
    redis.on('ready', () => (this.isLossReported = false));
    redis.on('error', (error: unknown) => this.noteLoss(error));
    redis.connect().catch(() => undefined);
    return redis;
  }

  private hangUp(): void {
    if (this.redis.isOpen) this.redis.destroy();
  }

  /** The client reconnects after a reset, but would wait on a silent connection for many minutes. */
  private ping(): void {
    const isSilent = ++this.unansweredPings > SILENT_AFTER_PINGS;
    if (isSilent) this.noteLoss(new Error('The connection went silent.'));
    if (isSilent || this.isOnReplica) {
      this.hangUp();
      [this.redis, this.unansweredPings, this.isOnReplica] = [this.open(), 0, false];
    } else if (this.redis.isReady) {
      const answered = (): void => void (this.unansweredPings = 0);
      this.redis.ping().then(answered, (error: unknown) => error instanceof ErrorReply && answered());
    }
  }

  private noteLoss(err: unknown): void {
    if (!this.isLossReported)
      this.log.warn({ err }, `Cannot reach Redis; ${this.meanwhile} until it is back`);
    this.isLossReported = true;
  }

  private noteRefusal(err: unknown): undefined {
    if (!(err instanceof ErrorReply)) return;
    const [kind = ''] = err.message.split(' ');
    this.isOnReplica ||= err.message.includes('READONLY');
    if (performance.now() - (this.refusedAt.get(kind) ?? -Infinity) < REPEAT_REFUSAL_MS) return;
    this.refusedAt.set(kind, performance.now());
    this.log.warn({ err }, `Redis refused a command; ${this.meanwhile} while it does`);
  }
}
