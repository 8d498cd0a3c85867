import { migratedDatabase, newDatabase, startSolo } from '@parlor/testbed';
import { withOwn } from './own-deployment';

/** One process, but on a Postgres that the tests can read and write. */
export const withSoloOnPostgres = (...[settings, onOutput, prepare]: Parameters<typeof startSolo>) =>
  withOwn(async () => {
    const DATABASE_URL = await (prepare ? newDatabase() : migratedDatabase());
    return startSolo({ ...settings, DATABASE_URL }, onOutput, prepare);
  });
