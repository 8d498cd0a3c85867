import { MAX_MESSAGE_BYTES, NatsAdmin } from '@parlor/messaging';
import { serverAccess, type Settings } from '@parlor/service-kit';
import { type Findings, isOlder, ok, problem, warning } from './finding';

const OLDEST_NATS = '2.9';
const MAX_SHARE_OF_STREAM = 0.8;

export async function* checkNats(settings: Settings): Findings {
  const access = serverAccess(settings, 'NATS');
  if (!access) return yield ok('Not used: the bus is in the process.');
  const nats = await NatsAdmin.connect(access.url, access.ca);
  try {
    const { version, hasJetStream, maxMessageBytes } = nats.server;
    yield isOlder(version, OLDEST_NATS)
      ? problem(`NATS ${version} is too old: upgrade it to ${OLDEST_NATS} or later.`)
      : ok(`NATS_URL is NATS ${version}.`);
    if (maxMessageBytes < MAX_MESSAGE_BYTES)
      yield problem(`It takes messages of only ${maxMessageBytes} bytes: set max_payload to 1MB or more.`);
    if (!hasJetStream) return yield problem('JetStream is off: start nats-server with -js.');
    const stream = await nats.stream();
    if (!stream) return yield ok('JetStream is on. The first service will create the stream.');
    const state = `Events waiting in the stream: ${stream.events}, or ${Math.round(stream.shareUsed * 100)}% of its room.`;
    yield stream.shareUsed > MAX_SHARE_OF_STREAM
      ? warning(`${state} Start the service that is not reading them, or raise the stream's max_bytes.`)
      : ok(state);
    if (stream.replicas < settings.NATS_REPLICAS)
      yield warning(
        `The stream is on fewer nodes than NATS_REPLICAS: run "nats stream edit PARLOR --replicas ${settings.NATS_REPLICAS}".`,
      );
  } finally {
    await nats.close();
  }
}
