import type { JetStreamManager, NatsConnection } from 'nats';
import { STREAM, SUBJECT_PREFIX } from './stream';

const CONSUMER_NEWS = `$JS.EVENT.ADVISORY.CONSUMER.*.${STREAM}.*`;
/** The server's word of a change may be lost. */
const TRUSTED_MS = 30_000;

async function listAudiences(manager: JetStreamManager): Promise<Map<string, string>> {
  const consumers = new Map<string, string[]>();
  for await (const { name, created, config } of manager.consumers.list(STREAM)) {
    if (!config.durable_name || !config.filter_subject) continue;
    const type = config.filter_subject.slice(SUBJECT_PREFIX.length);
    consumers.set(type, [...(consumers.get(type) ?? []), `${name}@${config.description ?? created}`]);
  }
  return new Map([...consumers].map(([type, names]) => [type, names.sort().join()]));
}

/** The consumers of each event type. Listing them is dear, so a list stands until the server tells of a change. */
export class Audiences {
  private known: { readonly list: Promise<Map<string, string>>; readonly until: number } | undefined;

  constructor(
    nats: NatsConnection,
    private readonly ensureStream: () => Promise<JetStreamManager>,
  ) {
    nats.subscribe(CONSUMER_NEWS, { callback: () => this.forget() });
  }

  read(): Promise<Map<string, string>> {
    if (this.known && performance.now() < this.known.until) return this.known.list;
    const list = this.ensureStream().then(listAudiences);
    list.catch(() => this.forget());
    this.known = { list, until: performance.now() + TRUSTED_MS };
    return list;
  }

  forget(): void {
    this.known = undefined;
  }
}
