import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { addressedTo, type Endpoint, getBacklog, type InputOf, type ServiceName } from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import {
  eventually,
  missingServers,
  newDatabase,
  type Server,
  startNats,
  startPostgres,
  temporaryFolder,
} from '@parlor/testbed';
import { createLog } from '../log';
import { Platform } from '../platform';
import type { RunningService, Service } from '../service';
import { platformSettings, readSettings } from '../settings';
import { TestClock } from '../test-clock';
import { within } from '../within';
import { register, toyConsumer, toyPublisher } from './toy-services';

type BusKind = 'NATS' | 'the in-process bus';

interface Options {
  /** For tests that stop it. */
  readonly ownPostgres?: boolean;
}

/** Longer than catching up keeps any answer or checkpoint. */
const STEP_MS = 120_000;
/** A job may be held up by a handler that a test has made to hang. */
const TICK_PATIENCE_MS = 500;

/** A publisher, `accounts`, and two replicas of a consumer, `decks`, on real servers. Their jobs run only when ticked. */
function withToyParlor(bus: BusKind, { ownPostgres }: Options) {
  let [folder, postgres, nats, platform, rpc] = [''] as unknown as [string, Server, Server, Platform, Rpc];
  const running: RunningService[] = [];
  const onHeard = jest.fn<unknown, [string]>();

  const clock = new TestClock();

  const launch = async (service: Service) => void running.push(await service.launch(platform));

  /** Moves the clock on and runs every job. One may fail, as it would in an outage, and runs again next time. */
  async function tick() {
    clock.advance(STEP_MS);
    await Promise.all(running.map(({ jobs }) => within(TICK_PATIENCE_MS, jobs.tick())));
  }
  const tickUntil = (check: () => unknown) => eventually(() => tick().then(check));

  const ask = <E extends Endpoint>(endpoint: E, input: InputOf<E>, playerId: string | null = null) =>
    rpc.call(endpoint, { playerId, input } as never);
  const query = async (sql: string, ...values: unknown[]) =>
    (await (await platform.database()).pool.query(sql, values)).rows;
  const countOf = async (playerId: string, service: ServiceName = 'decks') =>
    (await query(`SELECT FROM ${service}.events WHERE stream = $1`, `counter:${playerId}`)).length;
  const backlogOf = (service: ServiceName) => ask(addressedTo(service, getBacklog), {});
  const caughtUp = (service: ServiceName = 'decks') =>
    tickUntil(async () => expect(await backlogOf(service)).toMatchObject({ consumerLag: 0, catchingUp: 0 }));

  beforeAll(async () => {
    folder = temporaryFolder();
    if (ownPostgres) postgres = await startPostgres(folder);
    if (bus === 'NATS') nats = await startNats(folder);
    const env = { DATABASE_URL: postgres?.url ?? (await newDatabase()), NATS_URL: nats?.url };
    platform = new Platform(readSettings(platformSettings, env), createLog('silent'), clock);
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
    await Promise.all([postgres?.daemon.stop(), nats?.daemon.stop()]);
    rmSync(folder, { recursive: true });
  });

  return {
    ...{ onHeard, launch, tick, tickUntil, ask, query, countOf, backlogOf, caughtUp },
    ...{ platform: () => platform, postgres: () => postgres, nats: () => nats },
    timesHeard: (playerId: string) => onHeard.mock.calls.filter(([id]) => id === playerId).length,
    counted: (playerId: string, service?: ServiceName) =>
      tickUntil(async () => expect(await countOf(playerId, service)).toBe(1)),
    async newPlayer(playerId: string = randomUUID()) {
      await ask(register, {}, playerId);
      return playerId;
    },
  };
}

export function onEachBus(
  title: string,
  options: Options,
  tests: (toy: ReturnType<typeof withToyParlor>, bus: BusKind) => void,
) {
  (missingServers() ? describe.skip : describe).each(['NATS', 'the in-process bus'] as const)(
    `${title} on %s`,
    (bus) => tests(withToyParlor(bus, options), bus),
  );
}
