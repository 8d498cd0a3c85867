import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { unavailable } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { connect } from 'nats';
import { onEachBus } from '../testing/toy-parlor';
import { toyConsumer } from '../testing/toy-services';

onEachBus('a consumer', { ownPostgres: true }, (toy, bus) => {
  const { onHeard, timesHeard, newPlayer, query, countOf, counted, caughtUp, tickUntil } = toy;
  const puzzlesHeard = jest.fn<unknown, [string]>();
  const newPlayers = (length: number) => Promise.all(Array.from({ length }, () => newPlayer()));
  const total = async (table: string) => (await query(`SELECT count(*)::int FROM ${table}`))[0].count;
  const outboxEmptied = () => tickUntil(async () => expect(await total('accounts.outbox')).toBe(0));
  const refuseAll = () => onHeard.mockImplementation(() => Promise.reject(unavailable()));
  const allCounted = (service: string) =>
    tickUntil(async () => expect(await total(`${service}.events`)).toBe(await total('accounts.events')));
  afterEach(() => puzzlesHeard.mockReset());

  /** Heard, and since then further in the past than any catching up should reach. */
  async function earlierPlayer() {
    const playerId = await newPlayer();
    await counted(playerId);
    await outboxEmptied();
    await query(`UPDATE accounts.announced SET at = at - interval '1 hour'`);
    onHeard.mockClear();
    return playerId;
  }

  it('that is new gets all past events, over several pages, and nobody else hears them again', async () => {
    await newPlayers(450);
    await allCounted('decks');
    await caughtUp();
    onHeard.mockClear();
    await toy.launch(toyConsumer('puzzles', puzzlesHeard));
    await caughtUp('puzzles');
    expect(await total('puzzles.events')).toBe(450);
    expect([puzzlesHeard.mock.calls.length, onHeard.mock.calls.length]).toEqual([450, 0]);
  });

  it('hears all again after a republish, and resumes at the page that failed', async () => {
    const players = (await query('SELECT stream FROM accounts.events ORDER BY 1')).map(({ stream }) =>
      stream.slice(8),
    );
    puzzlesHeard.mockImplementation((id) => {
      const tries = puzzlesHeard.mock.calls.filter(([heard]) => heard === id).length;
      if (id === players.at(-1) && tries === 1) throw unavailable();
    });
    await query('INSERT INTO accounts.republished VALUES (now())');
    const heard = (id: string) => puzzlesHeard.mock.calls.filter(([one]) => one === id).length;
    await tickUntil(() => expect(heard(players.at(-1))).toBe(2));
    await Promise.all([caughtUp('puzzles'), caughtUp()]);
    expect([heard(players[0]), await total('puzzles.events')]).toEqual([1, 450]);
  });

  it('that is stuck delays nobody else, however much is published, and misses nothing', async () => {
    if (bus === 'NATS') {
      const operator = await connect({ servers: toy.nats().url });
      await (await operator.jetstreamManager()).streams.update('PARLOR', { max_bytes: 100_000 });
      await operator.close();
    }
    let unstick = (): void => undefined;
    const stuck = new Promise<void>((resolve) => (unstick = resolve));
    puzzlesHeard.mockImplementation(() => stuck);
    for (let batch = 0; batch < 12; batch++) {
      await newPlayers(60);
      await allCounted('decks');
    }
    expect(await total('puzzles.events')).toBe(450);
    unstick();
    await allCounted('puzzles');
    await Promise.all([caughtUp('puzzles'), caughtUp()]);
  });

  it('hears again what its own database lost, and nothing older', async () => {
    const earlier = await earlierPlayer();
    const lost = await newPlayer();
    await counted(lost);
    await outboxEmptied();
    await query('DELETE FROM decks.events WHERE stream = $1', `counter:${lost}`);
    await toy.postgres().daemon.stop();
    await toy.postgres().daemon.start();
    await counted(lost);
    await caughtUp();
    expect(timesHeard(earlier)).toBe(0);
  });

  it('reads the whole log if it was away for longer than recent events are listed', async () => {
    const missed = await earlierPlayer();
    await query('DELETE FROM decks.events WHERE stream = $1', `counter:${missed}`);
    await query(`UPDATE accounts.announced SET at = at - interval '8 days'`);
    await query('DELETE FROM accounts.announced WHERE stream = $1', `counter:${missed}`);
    await query(`UPDATE decks.subscriptions SET heard_until = 0, epoch = 'long ago'`);
    await counted(missed);
    await caughtUp();
  });

  if (bus !== 'NATS') return;

  it('drops an event whose commit the log has lost, and counts the one that takes its version', async () => {
    const [gone, rewritten] = [randomUUID(), randomUUID()];
    refuseAll();
    await Promise.all([newPlayer(gone), newPlayer(rewritten)]);
    await outboxEmptied();
    await query('DELETE FROM accounts.events WHERE stream = ANY($1)', [
      `counter:${gone}`,
      `counter:${rewritten}`,
    ]);
    await newPlayer(rewritten);
    onHeard.mockReset();
    await caughtUp();
    expect([await countOf(gone), await countOf(rewritten), timesHeard(rewritten)]).toEqual([0, 1, 1]);
  });

  it('hears what JetStream lost with its data, and nothing older', async () => {
    const earlier = await earlierPlayer();
    refuseAll();
    const lost = await newPlayer();
    await outboxEmptied();
    // The event must hold back the time up to which all is heard, for as many checks as it waits. It is moved
    // back by the whole margin for clocks, so that it would be missed if that time passed it at all.
    await query(
      `UPDATE accounts.announced SET at = at - interval '10 s' WHERE stream = $1`,
      `counter:${lost}`,
    );
    for (let checks = 0; checks < 8; checks++) await toy.tick();
    await eventually(() => expect(timesHeard(lost)).toBeGreaterThan(1));
    await toy.nats().daemon.kill();
    rmSync(toy.nats().folder, { recursive: true });
    await eventually(async () => expect((await toy.platform().bus()).connected).toBe(false));
    onHeard.mockReset();
    await toy.nats().daemon.start();
    await counted(lost);
    await caughtUp();
    expect([timesHeard(earlier), await countOf(earlier)]).toEqual([0, 1]);
  });
});
