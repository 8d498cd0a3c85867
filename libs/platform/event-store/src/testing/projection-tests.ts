import { applyRowChanges } from '../projections/apply-row-changes';
import { rebuildProjections } from '../projections/rebuild';
import { add, patch, put, remove } from '../projections/row-change';
import { adding, projectedTally, Sum, Total } from './tally';
import type { Replicas } from './with-database';

export function projectionTests({ replica }: Replicas) {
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
}
