import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import {
  addressedTo,
  getBacklog,
  listParkedEvents,
  retryParkedEvent,
  type ServiceName,
  unavailable,
} from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import {
  eventually,
  missingServers,
  type Server,
  startNats,
  startPostgres,
  temporaryFolder,
} from '@parlor/testbed';
import { createLog } from './log';
import { Platform } from './platform';
import type { RunningService, Service } from './service';
import { platformSettings, readSettings } from './settings';
import { register, toyConsumer, toyPublisher } from './testing/toy-services';

(missingServers() ? describe.skip : describe).each(['NATS', 'the in-process bus'])(
  'services on %s',
  (bus) => {
    let [folder, postgres, nats, platform, rpc] = [''] as unknown as [string, Server, Server, Platform, Rpc];
    const running: RunningService[] = [];
    const onHeard = jest.fn<undefined, [string]>();
    const timesHeard = (playerId: string) => onHeard.mock.calls.filter(([id]) => id === playerId).length;

    async function launch(service: Service) {
      const launched = await service.launch(platform);
      launched.jobs.start();
      running.push(launched);
    }

    async function newPlayer(playerId = randomUUID()) {
      await rpc.call(register, { playerId, input: {} });
      return playerId;
    }

    const query = async (sql: string, ...values: string[]) =>
      (await (await platform.database()).pool.query(sql, values)).rows;
    const countOf = async (playerId: string, service: ServiceName = 'decks') =>
      (await query(`SELECT FROM ${service}.events WHERE stream = $1`, `counter:${playerId}`)).length;
    const counted = (playerId: string, service?: ServiceName) =>
      eventually(async () => expect(await countOf(playerId, service)).toBe(1));
    const parked = async () =>
      (await rpc.call(addressedTo('decks', listParkedEvents), { playerId: null, input: {} })).items;
    const backlogOf = (service: ServiceName) =>
      rpc.call(addressedTo(service, getBacklog), { playerId: null, input: {} });

    beforeAll(async () => {
      folder = temporaryFolder();
      [postgres, nats] = await Promise.all([startPostgres(folder), startNats(folder)]);
      const env = { DATABASE_URL: postgres.url, NATS_URL: bus === 'NATS' ? nats.url : '' };
      platform = new Platform(readSettings(platformSettings, env), createLog('silent'));
      rpc = new Rpc(await platform.bus());
      for (const service of [toyConsumer('decks', onHeard), toyConsumer('decks', onHeard), toyPublisher()])
        await launch(service);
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

    it('give a new consumer past events, which the old one hears again and counts once', async () => {
      const playerId = await newPlayer();
      await counted(playerId);
      onHeard.mockClear();
      await launch(toyConsumer('puzzles', () => undefined));
      await counted(playerId, 'puzzles');
      await eventually(async () => {
        expect(timesHeard(playerId)).toBeGreaterThan(0);
        expect(await query('SELECT FROM accounts.outbox')).toEqual([]);
      });
      await counted(await newPlayer());
      expect(await countOf(playerId)).toBe(1);
    });

    it('park an event that always fails, while others flow, until the admin retries it', async () => {
      const poisoned = randomUUID();
      onHeard.mockImplementation((playerId) => {
        if (playerId === poisoned) throw new Error('A bug.');
      });
      await newPlayer(poisoned);
      await counted(await newPlayer());
      const [event] = await eventually(async () => {
        const items = await parked();
        expect(items).toMatchObject([{ service: 'decks', type: 'player.registered', error: 'A bug' }]);
        return items;
      });
      expect(await backlogOf('decks')).toMatchObject({ parked: 1 });
      expect(await platform.metrics.registry.metrics()).toContain('parlor_parked_events{service="decks"} 1');
      const input = { service: 'decks' as const, id: event!.id };
      const retry = () => rpc.call(addressedTo('decks', retryParkedEvent), { playerId: null, input });
      await expect(retry()).rejects.toMatchObject({ status: 422, code: 'still_failing' });
      expect(await countOf(poisoned)).toBe(0);

      onHeard.mockReset();
      await retry();
      expect([await countOf(poisoned), await parked()]).toEqual([1, []]);
      await expect(retry()).rejects.toMatchObject({ status: 404 });
    });

    it('park nothing because of an outage', async () => {
      const playerId = randomUUID();
      // One more failure than a faulty handler is allowed.
      onHeard.mockImplementation((id) => {
        if (id === playerId && timesHeard(id) <= 4) throw unavailable();
      });
      await counted(await newPlayer(playerId));
      expect(await parked()).toEqual([]);
    });

    it('show an event that cannot be handled yet as waiting, on the bus or in the outbox', async () => {
      onHeard.mockImplementation(() => {
        throw unavailable();
      });
      const playerId = await newPlayer();
      const waiting = async () =>
        bus === 'NATS' ? (await backlogOf('decks')).consumerLag : (await backlogOf('accounts')).outboxDepth;
      await eventually(async () => expect(await waiting()).toBe(1));
      onHeard.mockReset();
      await counted(playerId);
      await eventually(async () => expect(await waiting()).toBe(0));
    });

    if (bus !== 'NATS') return;

    it('fill JetStream again from the log when it loses an event with its data', async () => {
      const [earlier, lost] = [await newPlayer(), randomUUID()];
      await counted(earlier);
      onHeard.mockImplementation(() => {
        throw unavailable();
      });
      await newPlayer(lost);
      await eventually(async () => expect(await query('SELECT FROM accounts.outbox')).toEqual([]));
      await nats.daemon.kill();
      rmSync(nats.folder, { recursive: true });
      await eventually(async () => expect((await platform.bus()).connected).toBe(false));
      onHeard.mockReset();
      await nats.daemon.start();
      await counted(lost);
      await eventually(() => expect(timesHeard(earlier)).toBeGreaterThan(0));
      expect(await countOf(earlier)).toBe(1);
    });
  },
);
