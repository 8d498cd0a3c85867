import type { JetStreamManager } from 'nats';
import type { Logger } from 'pino';
import { STREAM } from './stream';

const LOOK_EVERY_MS = 1000;
const CROWDED_FROM = 0.5;
/** A consumer that holds less of the stream than this is not what fills it. */
const SHARE_OF_A_LAGGARD = 0.1;

/**
 * Keeps one slow consumer from filling the stream for all. It is deleted, which frees its events; its
 * service makes it again, and fetches what it missed from the publisher.
 */
export class SlowConsumerGuard {
  private nextLook = 0;

  constructor(
    private readonly manager: () => Promise<JetStreamManager>,
    private readonly log: Logger,
  ) {}

  /** Cheap enough to call for each event that is published. */
  check(): void {
    if (performance.now() < this.nextLook) return;
    this.nextLook = Infinity;
    void this.dropLaggard()
      // The publishing itself reports a bus that is away.
      .catch(() => undefined)
      .finally(() => (this.nextLook = performance.now() + LOOK_EVERY_MS));
  }

  private async dropLaggard(): Promise<void> {
    const { streams, consumers } = await this.manager();
    const { state, config } = await streams.info(STREAM);
    if (config.max_bytes <= 0 || state.bytes < CROWDED_FROM * config.max_bytes) return;
    let worst = { consumer: '', events: 0 };
    for await (const { name, num_pending, num_ack_pending } of consumers.list(STREAM))
      if (num_pending + num_ack_pending > worst.events)
        worst = { consumer: name, events: num_pending + num_ack_pending };
    if (worst.events < SHARE_OF_A_LAGGARD * state.messages) return;
    await consumers.delete(STREAM, worst.consumer);
    this.log.warn(worst, 'Dropped a consumer that was filling the stream; it will catch up from the log');
  }
}
