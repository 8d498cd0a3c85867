import { rmSync } from 'node:fs';
import { MemoryBus } from '@parlor/messaging';
import { eventually, Line, startPostgres, startStandby, temporaryFolder } from '@parlor/testbed';
import { openDataSource } from '../database/data-source';
import { migrate } from '../database/migrate';
import { connectPostgres } from '../database/postgres';
import { EventStore } from '../event-store';
import { adding, bareTally } from '../testing/tally';
import { describeWithServers } from '../testing/with-database';

describeWithServers('a failover', () => {
  const closers: (() => unknown)[] = [];
  afterEach(async () => {
    for (const close of closers.splice(0).reverse()) await close();
  });

  async function withStandby(kind: 'synchronous' | 'asynchronous') {
    const folder = temporaryFolder();
    const primary = await startPostgres(folder);
    const [standby, line] = [await startStandby(primary, kind), await Line.to(primary.url)];
    closers.push(
      () => rmSync(folder, { recursive: true }),
      () => primary.daemon.stop('SIGQUIT'),
      standby.remove,
      () => line.close(),
    );
    async function replica() {
      const database = await connectPostgres(line.instead(primary.url), () => undefined);
      closers.push(() => database.close());
      const dataSource = await openDataSource(database, 'decks', {
        aggregates: [],
        entities: [],
        migrations: [],
      });
      await migrate(dataSource, 'decks');
      const tallies = new EventStore(dataSource, 'decks', [bareTally], new MemoryBus()).streams(bareTally);
      return { tallies, dataSource };
    }
    async function failOver() {
      await primary.daemon.stop('SIGQUIT');
      await standby.promote();
      line.leadTo(standby.url);
      line.mend();
    }
    return { standby, replica, failOver };
  }

  it('to a standby that is behind sends every cache back to the log', async () => {
    const { standby, replica, failOver } = await withStandby('asynchronous');
    const [one, other] = [await replica(), await replica()];
    const ids = ['ahead', 'forked', 'overtaken', 'refusing', 'read'];
    const addToAll = (amount: number) =>
      Promise.all(ids.map((id) => one.tallies.execute(id, adding(amount))));
    await addToAll(10);
    await standby.fallBehind();
    const [lost] = await addToAll(-9);
    await one.tallies.execute('unborn', adding(50));
    await failOver();
    await eventually(() => Promise.all([one, other].map(({ dataSource }) => dataSource.query('SELECT'))));
    for (const id of ['forked', 'overtaken', 'overtaken', 'read'])
      await other.tallies.execute(id, adding(100));

    const after = async (id: string, amount: number) => {
      const { state, version } = await one.tallies.execute(id, adding(amount));
      return [state, version];
    };
    expect(await after('ahead', 1)).toEqual([11, 2]);
    expect(await after('forked', 1)).toEqual([111, 3]);
    expect(await after('overtaken', 1)).toEqual([211, 4]);
    expect(await after('refusing', -5)).toEqual([5, 2]);
    expect(await after('unborn', 1)).toEqual([1, 1]);
    expect(await one.tallies.read('read')).toMatchObject({ state: 110, version: 2 });
    expect(await one.tallies.holds('ahead', lost!)).toBe(false);
    expect(await one.tallies.holds('ahead', await other.tallies.read('ahead'))).toBe(true);
  });

  it('cannot lose what a retry was told: a repeat waits for the synchronous standby too', async () => {
    const { standby, replica } = await withStandby('synchronous');
    const { tallies, dataSource } = await replica();
    await standby.fallBehind();
    const cutOffWaiter = () =>
      eventually(async () => {
        const ended = await dataSource.query(
          `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'`,
        );
        expect(ended).toHaveLength(1);
      });
    for (let tries = 0; tries < 2; tries++) {
      const outcome = tallies.execute('a', adding(1, { commandId: 'once' })).then(
        () => 'confirmed',
        () => 'unknown',
      );
      expect(await Promise.race([outcome, cutOffWaiter().then(() => outcome)])).toBe('unknown');
      await eventually(async () =>
        expect(await dataSource.query('SELECT FROM decks.events')).toHaveLength(1),
      );
    }
  });
});
