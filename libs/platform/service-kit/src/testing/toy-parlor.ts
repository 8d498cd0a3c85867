import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { addressedTo, type Endpoint, getBacklog, type InputOf, type ServiceName } from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import {
  eventually,
  missingServers,
  type Server,
  startNats,
  startPostgres,
  temporaryFolder,
} from '@parlor/testbed';
import { createLog } from '../log';
import { Platform } from '../platform';
import type { RunningService, Service } from '../service';
import { platformSettings, readSettings } from '../settings';
import { register, toyConsumer, toyPublisher } from './toy-services';

type BusKind = 'NATS' | 'the in-process bus';

/** A publisher, `accounts`, and two replicas of a consumer, `decks`, on real servers. */
function withToyParlor(bus: BusKind) {
  let [folder, postgres, nats, platform, rpc] = [''] as unknown as [string, Server, Server, Platform, Rpc];
  const running: RunningService[] = [];
  const onHeard = jest.fn<unknown, [string]>();

  async function launch(service: Service) {
    const launched = await service.launch(platform);
    launched.jobs.start();
    running.push(launched);
  }

  const ask = <E extends Endpoint>(endpoint: E, input: InputOf<E>, playerId: string | null = null) =>
    rpc.call(endpoint, { playerId, input } as never);
  const query = async (sql: string, ...values: unknown[]) =>
    (await (await platform.database()).pool.query(sql, values)).rows;
  const countOf = async (playerId: string, service: ServiceName = 'decks') =>
    (await query(`SELECT FROM ${service}.events WHERE stream = $1`, `counter:${playerId}`)).length;
  const backlogOf = (service: ServiceName) => ask(addressedTo(service, getBacklog), {});
  const caughtUp = (service: ServiceName = 'decks') =>
    eventually(async () => expect(await backlogOf(service)).toMatchObject({ consumerLag: 0, catchingUp: 0 }));

  beforeAll(async () => {
    folder = temporaryFolder();
    [postgres, nats] = await Promise.all([startPostgres(folder), startNats(folder)]);
    const env = { DATABASE_URL: postgres.url, NATS_URL: bus === 'NATS' ? nats.url : '' };
    platform = new Platform(readSettings(platformSettings, env), createLog('silent'));
    rpc = new Rpc(await platform.bus());
    for (const service of [toyPublisher(), toyConsumer('decks', onHeard), toyConsumer('decks', onHeard)])
      await launch(service);
    await caughtUp();
  });
  afterEach(() => onHeard.mockReset());
  afterAll(async () => {
    await Promise.all(running.map(({ jobs }) => jobs.stop()));
    for (const service of running) await service.close();
    rpc.close();
    await platform.close();
    await Promise.all([postgres.daemon.stop(), nats.daemon.stop()]);
    rmSync(folder, { recursive: true });
  });

  return {
    ...{ onHeard, launch, ask, query, countOf, backlogOf, caughtUp },
    ...{ platform: () => platform, postgres: () => postgres, nats: () => nats },
    timesHeard: (playerId: string) => onHeard.mock.calls.filter(([id]) => id === playerId).length,
    counted: (playerId: string, service?: ServiceName) =>
      eventually(async () => expect(await countOf(playerId, service)).toBe(1)),
    async newPlayer(playerId: string = randomUUID()) {
      await ask(register, {}, playerId);
      return playerId;
    },
  };
}

export function onEachBus(
  title: string,
  tests: (toy: ReturnType<typeof withToyParlor>, bus: BusKind) => void,
) {
  (missingServers() ? describe.skip : describe).each(['NATS', 'the in-process bus'] as const)(
    `${title} on %s`,
    (bus) => tests(withToyParlor(bus), bus),
  );
}
