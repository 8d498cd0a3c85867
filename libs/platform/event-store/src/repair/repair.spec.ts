import { rebuildProjections } from '../projections/rebuild';
import { adding, projectedTally, type Tally } from '../testing/tally';
import { describeWithServers, withPostgres } from '../testing/with-database';
import { findGaps } from './find-gaps';
import { repairStream } from './repair-stream';

describeWithServers('a stream with a gap', () => {
  const { replica } = withPostgres();

  /** As format 1 left it: no tags, and only some of the versions that added 100, 200, 300… */
  async function damaged(tally: Tally, versions: number[]) {
    const made = await replica(tally);
    await made.dataSource.query(
      `INSERT INTO ${made.schema}.events (stream, version, command_id, schema_version, at, events)
       SELECT 'tally:a', n, 'command ' || n, 1, now(), json_build_array(json_build_object('type', 'Added', 'amount', 100 * n))
       FROM unnest($1::int[]) AS n`,
      [versions],
    );
    const repair = () => repairStream(made.dataSource, made.schema, [tally], 'tally:a');
    return { ...made, repair };
  }

  it('is found, and refused by a read, a command and a rebuild', async () => {
    const { tallies, dataSource, schema } = await damaged(projectedTally, [1, 2, 7, 8, 9]);
    await tallies.execute('whole', adding(1));
    expect(await findGaps(dataSource, schema)).toEqual([{ stream: 'tally:a', missing: 4 }]);
    const refusal = 'The log lacks version 3 of tally:a';
    await expect(tallies.read('a')).rejects.toThrow(refusal);
    await expect(tallies.execute('a', adding(1))).rejects.toThrow(refusal);
    await expect(rebuildProjections(dataSource, schema, [projectedTally])).rejects.toThrow(refusal);
  });

  it('keeps its later commits, at their versions and with their command ids', async () => {
    const { tallies, dataSource, schema, rows, repair } = await damaged(projectedTally, [1, 2, 7, 9]);
    expect([await repair(), await repair(), await findGaps(dataSource, schema)]).toEqual([0, 0, []]);
    expect(await rows('republished')).toHaveLength(1);
    await rebuildProjections(dataSource, schema, [projectedTally]);
    expect(await rows('totals', 'total')).toEqual([{ total: 1900 }]);
    expect(await tallies.execute('a', adding(1, { commandId: 'command 7' }))).toMatchObject({
      isNew: false,
      version: 7,
    });
    expect(await tallies.execute('a', adding(1))).toMatchObject({ state: 1901, version: 10 });
  });

  it('sets aside the events that cannot stand without what was lost', async () => {
    const choosy: Tally = {
      ...projectedTally,
      outlivesGap: ({ amount }) => amount !== 700,
      evolve(total, { amount }) {
        if (amount === 800) throw new Error('That needs an event that is lost.');
        return total + amount;
      },
    };
    const { tallies, rows, repair } = await damaged(choosy, [1, 2, 7, 8, 9]);
    expect(await repair()).toBe(2);
    expect(await tallies.read('a')).toMatchObject({ state: 1200, version: 9 });
    const kept = await rows('replaced_commits', `(events -> 0 ->> 'amount')::int AS amount`);
    expect(kept).toEqual([{ amount: 700 }, { amount: 800 }, { amount: 900 }]);
  });
});
