import { rmSync } from 'node:fs';
import { missingServers, type Server, startNats, temporaryFolder } from '@parlor/testbed';
import { pino } from 'pino';
import { NatsBus } from '../nats-bus';

export const describeWithServers = missingServers() ? describe.skip : describe;
export const log = pino({ level: 'silent' });

/** One private NATS for the tests around it. Connections end with the test that made them. */
export function withNats() {
  let [folder, nats] = ['', undefined as Server | undefined];
  const buses: NatsBus[] = [];
  beforeAll(async () => void (nats = await startNats((folder = temporaryFolder()))));
  afterEach(() => Promise.all(buses.splice(0).map((bus) => bus.close())));
  afterAll(async () => {
    await nats?.daemon.stop();
    rmSync(folder, { recursive: true });
  });
  return {
    server: () => nats!,
    async connect() {
      const bus = await NatsBus.connect(nats!.url, log);
      buses.push(bus);
      return bus;
    },
  };
}
