import { rmSync } from 'node:fs';
import { type Server, startPostgres, startSolo, temporaryFolder } from '@parlor/testbed';
import { withOwn } from './own-deployment';

/** One process, but on a Postgres that the tests can read and write. */
export function withSoloOnPostgres(...[settings, onOutput, prepare]: Parameters<typeof startSolo>) {
  let [folder, postgres] = ['', undefined as Server | undefined];
  const parlor = withOwn(async () => {
    postgres = await startPostgres((folder = temporaryFolder()));
    return startSolo({ ...settings, DATABASE_URL: postgres.url }, onOutput, prepare);
  });
  afterAll(async () => {
    await postgres?.daemon.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return parlor;
}
