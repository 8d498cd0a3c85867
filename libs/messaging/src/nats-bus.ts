import { Problem } from '@parlor/contracts';
import { connect, Events, type NatsConnection } from 'nats';
import type { Logger } from 'pino';
import { Bus, type Listener, type Stop } from './bus';
import { DurableEvents } from './durable-events';

export class NatsBus extends Bus {
  connected = true;
  private readonly events: DurableEvents;

  private constructor(
    private readonly nats: NatsConnection,
    private readonly log: Logger,
  ) {
    super();
    this.events = new DurableEvents(nats, log);
    void this.followStatus();
  }

  static async connect(url: string, log: Logger): Promise<NatsBus> {
    const { host, username, password, protocol } = new URL(url);
    const [user, pass] = [decodeURIComponent(username), decodeURIComponent(password)];
    const nats = await connect({
      servers: host,
      ...(pass ? { user, pass } : user && { token: user }),
      ...(protocol === 'tls:' && { tls: {} }),
      timeout: 5000,
      maxReconnectAttempts: -1,
      ignoreAuthErrorAbort: true,
      reconnectTimeWait: 500,
      pingInterval: 5000,
      noAsyncTraces: true,
    });
    const bus = new NatsBus(nats, log);
    await bus.events.ensureStream();
    return bus;
  }

  publish(subject: string, text: string, replyTo?: string): void {
    if (!this.connected) return;
    try {
      this.nats.publish(subject, Buffer.from(text), replyTo ? { reply: replyTo } : undefined);
    } catch (err) {
      this.log.error({ err, subject }, 'A message was not sent');
    }
  }

  subscribe(subject: string, listener: Listener, queue?: string): Stop {
    const subscription = this.nats.subscribe(subject, {
      queue,
      callback: (error, message) => {
        // The client stops reading its socket if a callback throws.
        try {
          if (error) throw error;
          listener(message.string(), message.subject, message.reply || undefined);
        } catch (err) {
          this.log.error({ err, subject }, 'A message was dropped');
        }
      },
    });
    return () =>
      this.connected ? void subscription.drain().catch(() => undefined) : subscription.unsubscribe();
  }

  flush(): Promise<void> {
    return this.nats.flush();
  }

  async publishDurably(type: string, text: string): Promise<void> {
    if (!this.connected) throw new Error('NATS is not connected.');
    await this.events.publish(type, text);
  }

  consume(service: string, type: string, handle: (text: string) => Promise<void>): Promise<Stop> {
    return this.events.consume(service, type, handle);
  }

  audiences(): Promise<Map<string, string>> {
    return this.events.audiences().catch((error: unknown) => {
      throw new Problem(503, 'unavailable', `JetStream cannot be read: ${String(error)}`);
    });
  }

  async close(): Promise<void> {
    if (this.connected) await this.nats.flush().catch(() => undefined);
    this.connected = false;
    await this.nats.close();
    this.events.endPulls();
  }

  private async followStatus(): Promise<void> {
    for await (const { type } of this.nats.status()) {
      if (type === Events.Disconnect) {
        this.connected = false;
        this.log.warn('Lost NATS; reconnecting');
      } else if (type === Events.Reconnect) {
        this.connected = true;
        this.log.info('Reconnected to NATS');
        // The server may have come back without its data.
        this.events.endPulls();
      }
    }
  }
}
