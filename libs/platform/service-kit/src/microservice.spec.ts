import { randomUUID } from 'node:crypto';
import { addressedTo, listParkedEvents, retryParkedEvent, unavailable } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { onEachBus } from './testing/toy-parlor';

onEachBus('services', {}, (toy, bus) => {
  const { onHeard, timesHeard, newPlayer, countOf, counted, backlogOf } = toy;
  const parked = async () => (await toy.ask(addressedTo('decks', listParkedEvents), {})).items;
  /** The outbox waits by Postgres's clock before it sends an event again. */
  const countedOnRetry = (playerId: string) =>
    eventually(async () => {
      await toy.query(`UPDATE accounts.outbox SET tried_at = tried_at - interval '1 minute'`);
      await toy.tick();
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
    expect(await toy.platform().metrics.registry.metrics()).toContain(
      'parlor_parked_events{service="decks"} 1',
    );
    const input = { service: 'decks' as const, id: event!.id };
    const retry = () => toy.ask(addressedTo('decks', retryParkedEvent), input);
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
    await countedOnRetry(await newPlayer(playerId));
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
    await countedOnRetry(playerId);
    await eventually(async () => expect(await waiting()).toBe(0));
  });
});
