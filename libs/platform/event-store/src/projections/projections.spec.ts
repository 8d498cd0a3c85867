import { eventually } from '@parlor/testbed';
import { migrate } from '../database/migrate';
import { adding, bareTally, projectedTally, Sum, Total } from '../testing/tally';
import { describeWithServers, withPostgres } from '../testing/with-postgres';
import { applyRowChanges } from './apply-row-changes';
import { rebuildProjections } from './rebuild';
import { add, patch, put, remove } from './row-change';

describeWithServers("a service's tables", () => {
  const { connect, replica } = withPostgres();

  it('show a command as soon as it is confirmed', async () => {
    const { tallies, rows } = await replica(projectedTally);
    for (const [amount, totals] of [
      [2, [{ total: 2 }]],
      [3, [{ total: 5 }]],
      [-5, []],
    ] as const) {
      await tallies.execute('a', adding(amount));
      expect(await rows('totals', 'total')).toEqual(totals);
    }
  });

  it('commit with the events and the personal text, or not at all', async () => {
    const { tallies, rows, schema } = await replica(projectedTally);
    const noted = (id: string, amount: number) =>
      tallies.execute(
        id,
        adding(amount, {
          creates: true,
          alongside: (sql) => sql.query(`INSERT INTO ${schema}.notes VALUES ($1)`, [id]),
        }),
      );
    const results = await Promise.allSettled([noted('a', 1), noted('unlucky', 13), noted('b', 2)]);
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await rows('notes')).toEqual([{ note: 'a' }, { note: 'b' }]);
    expect(await rows('sums')).toEqual([{ name: 'all', sum: 3 }]);
    expect(await tallies.read('unlucky')).toEqual({ state: 0, version: 0, tag: 0 });
  });

  it('report the statement that failed, and take none that follow it outside the transaction', async () => {
    const { dataSource, rows } = await replica(projectedTally);
    const changes = (total: number) => [
      put(Total, { id: 'a', total, changedAt: new Date() }),
      put(Sum, { name: 'all', sum: 1 }),
      patch(Sum, { name: 'all' }, { sum: 2 }),
      add(Sum, { name: 'all' }, { sum: 3 }),
    ];
    const apply = (total: number) => dataSource.transaction((sql) => applyRowChanges(sql, changes(total)));
    await expect(apply(13)).rejects.toThrow('totals_total_check');
    expect(await rows('sums')).toEqual([]);
    // The statements that the failure left unprepared still work on that connection.
    await apply(1);
    expect(await rows('sums')).toEqual([{ name: 'all', sum: 5 }]);
  });

  it('are rebuilt to the same rows, from a log longer than one page', async () => {
    const tally = { ...projectedTally, snapshots: { every: 2, shape: 1 } };
    const { tallies, rows, dataSource, schema } = await replica(tally);
    await Promise.all(
      Array.from({ length: 700 }, async (_, n) => {
        for (const amount of [20 + n, -20 - n, n % 5 || 14]) await tallies.execute(`s${n}`, adding(amount));
      }),
    );
    await dataSource.query(`INSERT INTO ${schema}.notes VALUES ('personal')`);
    const everything = () => Promise.all(['totals', 'sums', 'snapshots', 'notes'].map((name) => rows(name)));
    const before = await everything();
    expect(before.map(({ length }) => length)).toEqual([700, 1, 700, 1]);

    await dataSource.query(`UPDATE ${schema}.sums SET sum = 1; DELETE FROM ${schema}.totals WHERE total = 1;
      INSERT INTO ${schema}.totals VALUES ('stray', 1); DELETE FROM ${schema}.snapshots`);
    expect(await rebuildProjections(dataSource, schema, [tally])).toBe(2100);
    expect(await everything()).toEqual(before);
  });

  it('keep their old rows if a rebuild is interrupted', async () => {
    const { tallies, rows, dataSource, schema } = await replica(projectedTally);
    await tallies.execute('a', adding(1));
    await dataSource.query(`UPDATE ${schema}.sums SET sum = 99`);
    const stop = new AbortController();
    const onProgress = (share: number) => share > 0 && stop.abort();
    await expect(
      rebuildProjections(dataSource, schema, [projectedTally], { signal: stop.signal, onProgress }),
    ).rejects.toThrow('aborted');
    expect(await rows('sums')).toEqual([{ name: 'all', sum: 99 }]);
  });

  it('take commands all through a rebuild, and keep their indexes and grants', async () => {
    const tally = { ...projectedTally, snapshots: { every: 2, shape: 1 } };
    const [{ tallies, rows, dataSource, schema }, backup] = [await replica(tally), await replica(tally)];
    await dataSource.query(
      `CREATE INDEX by_total ON ${schema}.totals (total); GRANT SELECT ON ${schema}.totals TO PUBLIC`,
    );
    const layout = () =>
      dataSource.query(
        `SELECT relname, relacl FROM pg_class WHERE relnamespace = $1::regnamespace ORDER BY 1`,
        [schema],
      );
    const before = await layout();
    for (let n = 0; n < 2; n++) await tallies.execute('old', adding(20));
    await dataSource.query(`UPDATE ${schema}.sums SET sum = 0; UPDATE ${schema}.snapshots SET state = '7'`);
    const onProgress = jest.fn();
    const { rebuilt } = await backup.dataSource.transaction(async (reader) => {
      // While this reader holds a table, the rebuild cannot end.
      await reader.query(`SELECT FROM ${schema}.totals`);
      const rebuilt = rebuildProjections(dataSource, schema, [tally], { onProgress });
      await eventually(() => expect(onProgress).toHaveBeenCalled());
      for (const id of ['old', 'new', 'old', 'new']) await tallies.execute(id, adding(20));
      return { rebuilt };
    });
    expect(await rebuilt).toBe(6);
    expect(await rows('totals', 'id, total')).toEqual([
      { id: 'new', total: 40 },
      { id: 'old', total: 80 },
    ]);
    expect([await rows('sums', 'sum'), await rows('late_commits')]).toEqual([[{ sum: 120 }], []]);
    expect(await layout()).toEqual(before);
  });

  it('miss no command that arrives during a rebuild', async () => {
    const [serving, { dataSource, schema }] = [await replica(projectedTally), await replica(projectedTally)];
    const write = async () => {
      for (let n = 0; n < 40; n++) await serving.tallies.execute(`s${n % 4}`, adding(2));
    };
    const rebuild = async () => {
      for (let n = 0; n < 8; n++) await rebuildProjections(dataSource, schema, [projectedTally]);
    };
    await Promise.all([write(), rebuild()]);
    expect(await serving.rows('sums')).toEqual([{ name: 'all', sum: 80 }]);
  });

  it('never match a row to an undefined id', async () => {
    const { tallies, rows, dataSource } = await replica(projectedTally);
    await tallies.execute('a', adding(1));
    const [sql, id] = [dataSource.manager, undefined];
    const attempts = [
      () => sql.findOneBy(Total, { id }),
      () => sql.findBy(Total, { id, total: 1 }),
      () => applyRowChanges(sql, [patch(Total, { id }, { total: 2 })]),
      () => applyRowChanges(sql, [remove(Total, { id })]),
      () => applyRowChanges(sql, [remove(Total, { id: 'b' }), remove(Total, { id, total: 1 })]),
      () => applyRowChanges(sql, [remove(Total, { id: 'b' }), remove(Total, {})]),
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toThrow();
    expect(await rows('totals', 'id, total')).toEqual([{ id: 'a', total: 1 }]);
  });

  it('are migrated once by several replicas that start on an empty database', async () => {
    const replicas = await Promise.all([connect(), connect(), connect(), connect()]);
    const applied = await Promise.all(replicas.map(({ dataSource, schema }) => migrate(dataSource, schema)));
    expect(applied.flat()).toEqual([
      expect.stringMatching(/^CreateLog/),
      expect.stringMatching(/^MarkExpansions/),
      expect.stringMatching(/^CreateTallies/),
      expect.stringMatching(/^SurviveFailovers/),
    ]);
    expect(await (await replica(bareTally)).tallies.execute('a', adding(1))).toMatchObject({ version: 1 });
  });
});
