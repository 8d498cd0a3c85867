import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { type Heard, playerRegistered } from '@parlor/contracts';
import { type Bus, MemoryBus, NatsBus } from '@parlor/messaging';
import { eventually, type Server, startNats, temporaryFolder } from '@parlor/testbed';
import { pino } from 'pino';
import { announce } from '../aggregate';
import { adding, announcedTally } from '../testing/tally';
import { describeWithServers, withPostgres } from '../testing/with-database';

describeWithServers('the outbox', () => {
  const { replica } = withPostgres();
  const heard: Heard<typeof playerRegistered>[] = [];
  const heardOf = () => [...new Set(heard.map(({ data }) => data.playerId))];
  let [folder, nats, bus, cutOff] = [''] as unknown as [string, Server, Bus, Bus];

  beforeAll(async () => {
    nats = await startNats((folder = temporaryFolder()));
    const connect = () => NatsBus.connect(nats.url, pino({ level: 'silent' }));
    [bus, cutOff] = [await connect(), await connect()];
    await cutOff.close();
    await bus.consume('decks', playerRegistered.type, async (text) => void heard.push(JSON.parse(text)));
  });
  beforeEach(() => void heard.splice(0));
  afterAll(async () => {
    await bus.close();
    await nats.daemon.stop();
    rmSync(folder, { recursive: true });
  });

  it('sends an event once it has committed, and then forgets it', async () => {
    const { tallies, store, rows } = await replica(announcedTally, bus);
    const { at } = await tallies.execute('a', adding(1));
    await store.outbox.settled();
    expect(await rows('outbox')).toEqual([]);
    await eventually(() =>
      expect(heard[0]).toMatchObject({ type: 'player.registered', version: 1, at: at.toISOString() }),
    );
  });

  it('sends nothing of a command that was rolled back', async () => {
    const { tallies, store, rows } = await replica(announcedTally, bus);
    const failing = adding(1, { alongside: () => Promise.reject(new Error('No.')) });
    await expect(tallies.execute('undone', failing)).rejects.toThrow('No.');
    await tallies.execute('done', adding(1));
    await store.outbox.settled();
    await eventually(() => expect(heardOf()).toEqual(['done']));
    expect(await rows('outbox')).toEqual([]);
  });

  it('sends a slow transaction that commits after a later one, though its writer cannot', async () => {
    const [slow, quick] = [await replica(announcedTally, cutOff), await replica(announcedTally, cutOff)];
    const { outbox } = (await replica(announcedTally, bus)).store;
    const sweptUntilHeard = (ids: string[]) =>
      eventually(async () => {
        await outbox.sweep();
        expect(heardOf()).toEqual(ids);
      });
    let finish: ((_: unknown) => void) | undefined;
    const held = adding(1, { alongside: () => new Promise((resolve) => (finish = resolve)) });
    const slowCommand = slow.tallies.execute('slow', held);
    await eventually(() => expect(finish).toBeDefined());

    await quick.tallies.execute('quick', adding(1));
    await sweptUntilHeard(['quick']);
    finish!(undefined);
    await slowCommand;
    await sweptUntilHeard(['quick', 'slow']);
    expect(await slow.rows('outbox')).toEqual([]);
  });

  it('is not stalled by an unrelated open transaction', async () => {
    const { tallies, store, dataSource, schema } = await replica(announcedTally, bus);
    await dataSource.transaction(async (idle) => {
      await idle.query(`INSERT INTO ${schema}.notes VALUES ('not committed')`);
      await tallies.execute('a', adding(1));
      await store.outbox.settled();
      await eventually(() => expect(heardOf()).toEqual(['a']));
    });
  });

  it('keeps an event that a consumer in the same process refuses, under the same id, and says why', async () => {
    const [local, handle] = [new MemoryBus(), jest.fn().mockRejectedValue(new Error('Not now.'))];
    await local.consume('decks', playerRegistered.type, handle);
    const { tallies, store, rows } = await replica(announcedTally, local);
    await tallies.execute('a', adding(1));
    await eventually(() => expect(store.outbox.sweep()).rejects.toThrow('Not now.'));
    handle.mockResolvedValue(undefined);
    await eventually(async () => {
      await store.outbox.sweep();
      expect(await rows('outbox')).toEqual([]);
    });
    expect(new Set(handle.mock.calls.flat()).size).toBe(1);
  });

  it('refuses a command whose event could never be sent, rather than hold it for ever', async () => {
    const playerId = randomUUID().repeat(30_000);
    const wordy = { ...announcedTally, announce: () => [announce(playerRegistered, { playerId })] };
    const { tallies, rows } = await replica(wordy, bus);
    await expect(tallies.execute('a', adding(1))).rejects.toThrow('too large');
    expect(await rows('events')).toEqual([]);
  });
});
