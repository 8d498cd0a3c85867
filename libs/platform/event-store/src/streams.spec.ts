import { rmSync } from 'node:fs';
import { type Server, startPostgres, temporaryFolder } from '@parlor/testbed';
import { allowPauses } from './database/database';
import { isOutage } from './database/outage';
import { adding, projectedTally } from './testing/tally';
import { describeWithServers, withPostgres } from './testing/with-database';

describeWithServers('the streams of two replicas, on a Postgres of their own', () => {
  let [folder, postgres] = [''] as unknown as [string, Server];
  const { replica } = withPostgres(
    async () => (postgres = await startPostgres((folder = temporaryFolder()))).url,
  );
  afterAll(async () => {
    await postgres.daemon.stop();
    rmSync(folder, { recursive: true });
  });

  it("go on when one freezes inside a transaction, though an operator's may pause for longer", async () => {
    const [frozen, other] = [await replica(projectedTally), await replica(projectedTally)];
    await other.dataSource.transaction(async (operator) => {
      await allowPauses(operator);
      const alongside = () => other.tallies.execute('a', adding(2));
      expect(await frozen.tallies.execute('a', adding(1, { alongside })).catch(isOutage)).toBe(true);
      await operator.query('SELECT 1');
    });
    expect(await frozen.tallies.execute('a', adding(1))).toMatchObject({ state: 3, version: 2 });
  });

  it('report an outage while Postgres is down, and go on afterwards', async () => {
    const { tallies } = await replica(projectedTally);
    await tallies.execute('a', adding(1));
    await postgres.daemon.stop();
    const errors = await Promise.all(
      [tallies.execute('a', adding(1)), tallies.read('a')].map((attempt) => attempt.catch(isOutage)),
    );
    await postgres.daemon.start();
    expect(errors).toEqual([true, true]);
    expect(await tallies.execute('a', adding(1))).toMatchObject({ state: 2, version: 2 });
  });
});
