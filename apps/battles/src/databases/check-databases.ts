import { databaseOf, StartupError } from '@parlor/service-kit';
import type { DataSource } from 'typeorm';

/** How many databases have ever taken battles. The first one keeps the list. */
export const COUNT_OPEN = 'SELECT 1 + coalesce(max(number), 0) AS open FROM battles.databases WHERE is_open';

async function has(dataSource: DataSource, table: string): Promise<boolean> {
  const [{ found }] = await dataSource.query<[{ found: unknown }]>('SELECT to_regclass($1) AS found', [
    table,
  ]);
  return found !== null;
}

/** The number that a database's own battles give it. */
async function numberIn(dataSource: DataSource): Promise<number | 'no battles' | 'no log'> {
  if (!(await has(dataSource, 'battles.events'))) return 'no log';
  const [row] = await dataSource.query<{ id: string }[]>(
    `SELECT split_part(stream, ':', 2) AS id FROM battles.events LIMIT 1`,
  );
  return row ? databaseOf(row.id) : 'no battles';
}

/** A list that is shorter, or in another order, would make battles vanish. */
export async function checkDatabases([first, ...further]: readonly [
  DataSource,
  ...DataSource[],
]): Promise<void> {
  const numbers = await Promise.all(further.map(numberIn));
  const [{ open }] = (await has(first, 'battles.databases'))
    ? await first.query<[{ open: number }]>(COUNT_OPEN)
    : [{ open: 1 }];
  if (further.length < open - 1)
    throw new StartupError(
      `Battles are kept in ${open} databases, but only ${further.length + 1} can be found: list all but the first in BATTLE_DATABASE_URLS.`,
    );
  for (const [index, found] of numbers.entries()) {
    const [number, entry] = [index + 1, `Entry ${index + 1} of BATTLE_DATABASE_URLS`];
    if (number >= open && typeof found === 'number')
      throw new StartupError(`${entry} is new here, but already holds battles: add only an empty database.`);
    if (number < open && found !== number && found !== 'no battles')
      throw new StartupError(
        `${entry} is not the database that it was: keep the order, and add only at the end.`,
      );
  }
}
