import { connect, type NatsConnection } from 'nats';
import { natsLogin } from './nats-bus';
import { STREAM } from './stream';

export interface StreamFigures {
  readonly events: number;
  /** Of its size limit. */
  readonly shareUsed: number;
  readonly replicas: number;
}

/** An operator's connection. Unlike a service's, it creates nothing and does not come back. */
export class NatsAdmin {
  private constructor(private readonly nats: NatsConnection) {}

  static async connect(url: string, ca?: string): Promise<NatsAdmin> {
    return new NatsAdmin(await connect({ ...natsLogin(url, ca), timeout: 5000, reconnect: false }));
  }

  get server(): { version: string; hasJetStream: boolean; maxMessageBytes: number } {
    const { version = '0', jetstream = false, max_payload = 0 } = this.nats.info ?? {};
    return { version, hasJetStream: jetstream, maxMessageBytes: max_payload };
  }

  /** Nothing until a service has created it. */
  async stream(): Promise<StreamFigures | undefined> {
    for await (const { config, state } of (await this.nats.jetstreamManager()).streams.list()) {
      const shareUsed = config.max_bytes > 0 ? state.bytes / config.max_bytes : 0;
      if (config.name === STREAM) return { events: state.messages, shareUsed, replicas: config.num_replicas };
    }
    return undefined;
  }

  /** Loses nothing that is in a log: new consumers make each service publish its past again. */
  async discardEvents(): Promise<void> {
    if (!(await this.stream())) return;
    const { streams, consumers } = await this.nats.jetstreamManager();
    const names: string[] = [];
    for await (const { name } of consumers.list(STREAM)) names.push(name);
    await streams.purge(STREAM);
    for (const name of names) await consumers.delete(STREAM, name);
  }

  close(): Promise<void> {
    return this.nats.close();
  }
}
