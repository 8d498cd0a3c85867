import {
  connect,
  DebugEvents,
  DiscardPolicy,
  type JetStreamManager,
  type NatsConnection,
  NatsError,
  type StreamState,
} from 'nats';
import { despiteElection } from './election';
import { LASTING, natsLogin } from './nats-bus';
import { abandonUnsent } from './stale-connection';

const STREAM_NOT_FOUND = 10059;
const MESSAGE_NOT_FOUND = 10037;
const PAGE = 200;

export interface NatsLogOptions {
  /** The stream is `PARLOR_` and this, in capitals. */
  readonly name: string;
  readonly maxBytes: number;
  readonly replicas: number;
}

const unless =
  (code: number) =>
  (error: unknown): undefined => {
    if (error instanceof NatsError && error.api_error?.err_code === code) return undefined;
    throw error;
  };

/** Lines of text in a JetStream stream of their own, which drops the oldest when it is full. */
export class NatsLog {
  private readonly stream: string;
  private readonly subject: string;

  private constructor(
    private readonly nats: NatsConnection,
    private readonly manager: JetStreamManager,
    private readonly options: NatsLogOptions,
  ) {
    this.stream = `PARLOR_${options.name.toUpperCase()}`;
    this.subject = `parlor.log.${options.name}`;
  }

  static async connect({ url, ca }: { url: string; ca?: string }, options: NatsLogOptions): Promise<NatsLog> {
    const nats = await connect({ ...natsLogin(url, ca), ...LASTING });
    const log = new NatsLog(nats, await nats.jetstreamManager({ checkAPI: false }), options);
    void log.leaveSilentConnections();
    await despiteElection(nats, () => log.state());
    return log;
  }

  async append(lines: readonly string[]): Promise<void> {
    if (!(await this.state())) await this.create();
    const jetstream = this.nats.jetstream();
    await Promise.all(lines.map((line) => jetstream.publish(this.subject, Buffer.from(line))));
  }

  /** A page of lines, from a position on. */
  async read(from: number): Promise<{ position: number; text: string }[]> {
    const state = await this.state();
    if (!state?.messages) return [];
    const first = Math.max(from, state.first_seq);
    const found = await Promise.all(
      Array.from({ length: Math.min(PAGE, state.last_seq - first + 1) }, (_, index) =>
        this.manager.streams.getMessage(this.stream, { seq: first + index }).catch(unless(MESSAGE_NOT_FOUND)),
      ),
    );
    return found.flatMap((message) => (message ? { position: message.seq, text: message.string() } : []));
  }

  close(): Promise<void> {
    return this.nats.close();
  }

  private async leaveSilentConnections(): Promise<void> {
    for await (const { type } of this.nats.status())
      if (type === DebugEvents.StaleConnection) abandonUnsent(this.nats);
  }

  private async state(): Promise<StreamState | undefined> {
    return (await this.manager.streams.info(this.stream).catch(unless(STREAM_NOT_FOUND)))?.state;
  }

  private async create(): Promise<void> {
    await this.manager.streams.add({
      name: this.stream,
      subjects: [this.subject],
      discard: DiscardPolicy.Old,
      max_bytes: this.options.maxBytes,
      num_replicas: this.options.replicas,
    });
  }
}
