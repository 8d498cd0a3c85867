import { randomUUID } from 'node:crypto';
import { connectPostgres, type Database, migrate, openDataSource, sqlMigration } from '@parlor/event-store';
import { missingServers, newDatabase } from '@parlor/testbed';
import { Column, Entity, PrimaryColumn, type Repository } from 'typeorm';
import { newestFirst } from './paging';

@Entity('notes')
class Note {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') owner!: string;
  @Column('timestamptz') writtenAt!: Date;
}

(missingServers() ? describe.skip : describe)('paging, newest first', () => {
  let [database, notes] = [] as unknown as [Database, Repository<Note>];
  const mine = Array.from({ length: 7 }, (_, n) => ({
    id: randomUUID(),
    owner: 'me',
    writtenAt: new Date(n >> 2),
  }));
  const page = (owner?: string, cursor?: string) =>
    newestFirst(notes, { owner }, ['writtenAt', 'id'], { cursor, limit: 3 });

  beforeAll(async () => {
    database = await connectPostgres(await newDatabase(), () => undefined);
    const table = 'CREATE TABLE toy.notes (id uuid PRIMARY KEY, owner text, written_at timestamptz)';
    const migrations = [sqlMigration('CreateNotes', '2027-01-01T00:00Z', table)];
    const dataSource = await openDataSource(database, 'toy', {
      aggregates: [],
      entities: [Note],
      migrations,
    });
    await migrate(dataSource, 'toy');
    notes = dataSource.getRepository(Note);
    await notes.insert([...mine, { id: randomUUID(), owner: 'another', writtenAt: new Date(0) }]);
  });
  afterAll(async () => {
    await database.close();
  });

  it('shows each row once, though times tie across pages', async () => {
    const first = await page('me');
    const second = await page('me', first.nextCursor);
    const third = await page('me', second.nextCursor);
    const expected = mine.toSorted((a, b) => +b.writtenAt - +a.writtenAt || (a.id < b.id ? 1 : -1));
    expect([first, second, third].flatMap(({ items }) => items.map(({ id }) => id))).toEqual(
      expected.map(({ id }) => id),
    );
    expect(third.nextCursor).toBeUndefined();
  });

  it('fails on an undefined owner', async () => {
    await expect(page(undefined)).rejects.toThrow(/undefined/i);
  });
});
