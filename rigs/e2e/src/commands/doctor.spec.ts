import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  Daemon,
  findProgram,
  freePort,
  runParlor,
  startPostgres,
  startStandby,
  temporaryFolder,
} from '@parlor/testbed';
import { describeIn } from '../testing/modes';
import { withSql } from '../testing/sql';

const folder = temporaryFolder();
const fresh = { DATA_DIR: join(folder, 'data'), PORT: '0' };
afterAll(() => rmSync(folder, { recursive: true }));

async function problemsWith(settings: Record<string, string>) {
  const { code, stdout, stderr } = await runParlor(['doctor'], { ...fresh, ...settings });
  const problems = stdout.split('\n').filter((line) => line.startsWith('problem'));
  expect([code, stderr]).toEqual([problems.length > 0 ? 1 : 0, '']);
  expect(stdout).not.toContain('hunter2');
  return problems;
}

const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

it('finds nothing wrong with a new solo Parlor, and creates nothing', async () => {
  expect(await problemsWith({})).toEqual([]);
  expect(existsSync(fresh.DATA_DIR)).toBe(false);
});

it("names every bad setting, a service's own included", async () => {
  expect(
    await problemsWith({ PORT: 'x', AUTH_SECRET: 'hunter2', TURN_SECONDS: '0', AI_THREADS: 'all' }),
  ).toEqual(matching(/PORT must be/, /AUTH_SECRET must be/, /TURN_SECONDS must be/, /AI_THREADS must be/));
});

it('names every server that is down', async () => {
  const at = `me:hunter2@127.0.0.1:${await freePort()}`;
  const urls = { DATABASE_URL: `postgres://${at}`, NATS_URL: `nats://${at}`, REDIS_URL: `redis://${at}` };
  expect(await problemsWith(urls)).toEqual(
    matching(...Object.keys(urls).map((name) => new RegExp(`${name}.*Start the server`))),
  );
});

describeIn('cluster')('on real servers', () => {
  it('says which kind of standby it sees, also to an ordinary user', async () => {
    const parent = temporaryFolder(folder);
    const postgres = await startPostgres(parent);
    const operator = (text: string) => withSql({ DATABASE_URL: postgres.url }, (sql) => sql.query(text));
    const verdict = async () => {
      const DATABASE_URL = postgres.url.replace('parlor@', 'plain@');
      const { stdout } = await runParlor(['doctor'], { ...fresh, DATABASE_URL });
      return stdout.split('\n').filter((line) => line.includes('standby'));
    };
    try {
      await operator('CREATE ROLE plain LOGIN');
      expect(await verdict()).toEqual(matching(/^ok .* has no standby/));
      for (const [kind, said] of [
        ['asynchronous', /^warning .* has an asynchronous standby/],
        ['synchronous', /^ok .* has a synchronous standby/],
      ] as const) {
        const standby = await startStandby(postgres, kind);
        expect(await verdict().finally(() => standby.remove())).toEqual(matching(said));
      }
      expect(await verdict()).toEqual(matching(/^problem .* until its synchronous standby/));
    } finally {
      await postgres.daemon.stop();
    }
  });

  it('finds unsafe commits, a newer schema and no JetStream; a service refuses that schema too', async () => {
    const [postgres, port] = [await startPostgres(folder), String(await freePort())];
    const args = ['-a', '127.0.0.1', '-p', port];
    const nats = await new Daemon({ command: findProgram('nats-server')!, args, ready: /is ready/ }).start();
    const settings = { DATABASE_URL: postgres.url };
    try {
      await runParlor(['migrate', 'decks'], settings);
      await withSql(settings, (sql) =>
        sql.query(`ALTER DATABASE postgres SET synchronous_commit = off;
          INSERT INTO decks.migrations (timestamp, name) VALUES (1, 'DropNames')`),
      );
      expect(await problemsWith({ ...settings, NATS_URL: `nats://127.0.0.1:${port}` })).toEqual(
        matching(/turn synchronous_commit on/, /decks schema is newer.*DropNames/, /JetStream is off.* -js/),
      );
      expect(await runParlor(['start'], { ...fresh, ...settings })).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^The decks schema is newer than this version[^\n]+\.\n$/),
      });
    } finally {
      await Promise.all([postgres.daemon.stop(), nats.stop()]);
    }
  });
});
