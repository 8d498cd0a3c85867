import { id as uuid } from '@parlor/contracts';
import { derivedId } from './derived-id';
import { databaseOf, idInDatabase, spreadId } from './shards';

const ids = Array.from({ length: 3000 }, (_, index) => derivedId(index));

it('leaves ids as they are while there is one database', () => {
  expect(ids.map((id) => spreadId(id, 1))).toEqual(ids);
  expect(new Set(ids.map(databaseOf))).toEqual(new Set([0]));
});

it('names each of 256 databases in a valid UUID', () => {
  for (let database = 0; database < 256; database++)
    expect(databaseOf(uuid.parse(idInDatabase(ids[database]!, database)))).toBe(database);
});

it('spreads ids evenly', () => {
  const homes = ids.map((id) => databaseOf(spreadId(id, 3)));
  for (const database of [0, 1, 2])
    expect(homes.filter((home) => home === database).length / ids.length).toBeCloseTo(1 / 3, 1);
});
