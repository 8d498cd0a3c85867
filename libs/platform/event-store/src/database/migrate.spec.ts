import { adding, projectedTally } from '../testing/tally';
import { describeWithServers, withPostgres } from '../testing/with-database';
import { migrate, SchemaTooNew } from './migrate';
import { contractingMigration, sqlMigration } from './migrations';

const expand = (schema: string) =>
  sqlMigration('AddColour', '2027-02-01T00:00Z', `ALTER TABLE ${schema}.totals ADD COLUMN colour text`);
const contract = (schema: string) =>
  contractingMigration('DropNotes', '2027-03-01T00:00Z', `DROP TABLE ${schema}.notes`);

describeWithServers('an older replica', () => {
  const { connect, replica } = withPostgres();

  it('restarts and writes beside an expansion, and refuses to start after a contraction', async () => {
    const second = await connect((schema) => [expand(schema)]);
    await migrate(second.dataSource, second.schema);
    const { tallies, rows } = await replica(projectedTally);
    await tallies.execute('a', adding(1));
    expect(await rows('totals', 'total, colour')).toEqual([{ total: 1, colour: null }]);

    const third = await connect((schema) => [expand(schema), contract(schema)]);
    await migrate(third.dataSource, third.schema);
    await expect(replica(projectedTally)).rejects.toThrow(/newer than this version .*had DropNotes\d+\)/);
    expect(await migrate(third.dataSource, third.schema)).toEqual([]);
  });

  it('refuses a later migration that does not say that it only adds', async () => {
    const { dataSource, schema } = await replica(projectedTally);
    await dataSource.query(`INSERT INTO ${schema}.migrations (timestamp, name) VALUES (1, 'Mystery')`);
    await expect(migrate(dataSource, schema)).rejects.toThrow(SchemaTooNew);
  });
});

it.each([
  ['DROP TABLE a.b', false],
  ['ALTER TABLE a.b DROP c', false],
  ['ALTER TABLE a.b RENAME COLUMN c TO d', false],
  ['ALTER TABLE a.b ALTER COLUMN c TYPE int', false],
  ['ALTER TABLE a.b ALTER c SET NOT NULL', false],
  ['ALTER TABLE a.b ADD COLUMN c int NOT NULL', false],
  ['ALTER TABLE a.b ADD COLUMN c int NOT NULL DEFAULT 0, ADD COLUMN type text', true],
  ['ALTER TABLE a.b ALTER c DROP NOT NULL; DROP INDEX a.i', true],
  ['CREATE TABLE a.b (type text NOT NULL)', true],
])('%s may be an ordinary migration: %s', (sql, isAllowed) => {
  const define = expect(() => sqlMigration('Change', '2027-01-01T00:00Z', sql));
  if (isAllowed) define.not.toThrow();
  else define.toThrow('use contractingMigration');
});
