import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import {
  Daemon,
  type Environment,
  findProgram,
  freePort,
  runParlor,
  type Server,
  startPostgres,
  temporaryFolder,
} from '@parlor/testbed';
import { describeIn } from '../testing/modes';
import { withSql } from '../testing/sql';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

async function expectOneSentence(command: string, settings: Environment, sentence: RegExp) {
  const { code, stdout, stderr } = await runParlor(command.split(' '), {
    DATA_DIR: folder,
    PORT: '0',
    ...settings,
  });
  expect(stderr).toMatch(sentence);
  expect(stderr).toMatch(/^[A-Z][^\n]+\.\n$/);
  expect(stdout + stderr).not.toContain('hunter2');
  expect(code).toBe(1);
}

describe('a start is stopped with one sentence by', () => {
  it.each<[Environment, RegExp]>([
    [{ PORT: '80a' }, /^PORT must be a whole number from 0 to 65535, not "80a"/],
    [{ RATE_LIMITS: 'maybe' }, /^RATE_LIMITS must be one of on, off/],
    [{ AUTH_SECRET: 'hunter2' }, /^AUTH_SECRET must be at least 16 characters/],
    [
      { DATABASE_URL: 'mysql://me:hunter2@127.0.0.1/db' },
      /^DATABASE_URL must be a URL that starts with postgres/,
    ],
  ])('the setting %j', (settings, sentence) => expectOneSentence('start', settings, sentence));

  it('a port in use', async () => {
    const holder = createServer().listen(0, '127.0.0.1');
    await once(holder, 'listening');
    const PORT = String((holder.address() as AddressInfo).port);
    await expectOneSentence('start', { PORT }, new RegExp(`^Port ${PORT} .* already in use`)).finally(() =>
      holder.close(),
    );
  });

  it('a data folder that is a file', async () => {
    writeFileSync(join(folder, 'file'), '');
    await expectOneSentence('start', { DATA_DIR: join(folder, 'file') }, /^DATA_DIR .*file is not a folder/);
  });

  it('serve without its settings', () =>
    expectOneSentence(
      'serve gateway',
      {},
      /^Set DATABASE_URL, NATS_URL, REDIS_URL, AUTH_SECRET, ADMIN_TOKEN to/,
    ));

  it.each([
    ['DATABASE_URL', 'postgres', /^Cannot use Postgres at DATABASE_URL: .*ECONNREFUSED/],
    ['NATS_URL', 'nats', /^Cannot use NATS at NATS_URL.*REFUSED/],
  ])('no server at %s', async (name, scheme, sentence) =>
    expectOneSentence('start', { [name]: `${scheme}://me:hunter2@127.0.0.1:${await freePort()}` }, sentence),
  );
});

describeIn('cluster')('a start on real servers is stopped with one sentence by', () => {
  let postgres: Server;
  beforeAll(async () => void (postgres = await startPostgres(folder)));
  afterAll(() => postgres.daemon.stop());

  it("a service's own bad setting", () =>
    expectOneSentence(
      'start',
      { DATABASE_URL: postgres.url, TURN_SECONDS: '0' },
      /^TURN_SECONDS must be a whole/,
    ));

  it('a database user who may not use the schemas', async () => {
    await withSql({ DATABASE_URL: postgres.url }, (sql) => sql.query('CREATE ROLE visitor LOGIN'));
    const DATABASE_URL = postgres.url.replace('parlor@', 'visitor:hunter2@');
    await expectOneSentence(
      'migrate',
      { DATABASE_URL },
      /^Cannot bring the \w+ schema up to date: permission denied/,
    );
  });

  it('NATS without JetStream', async () => {
    const port = String(await freePort());
    const args = ['-a', '127.0.0.1', '-p', port];
    const nats = await new Daemon({
      command: findProgram('nats-server')!,
      args,
      ready: /Server is ready/,
    }).start();
    const settings = { NATS_URL: `nats://127.0.0.1:${port}` };
    await expectOneSentence('start', settings, /running with JetStream/).finally(() => nats.stop());
  });
});

it('every command has --help', async () => {
  const seen: string[] = [];
  async function visit(path: string[]) {
    const { code, stdout } = await runParlor([...path, '--help']);
    expect([code, stdout]).toEqual([0, expect.stringContaining(['Usage: parlor', ...path].join(' '))]);
    seen.push(path.join(' '));
    const listed = stdout.split('Commands:')[1]?.match(/(?<=^ {2})(?!help)[\w-]+/gm) ?? [];
    for (const name of listed) await visit([...path, name]);
  }
  await visit([]);
  expect(seen).toEqual(expect.arrayContaining(['start', 'serve', 'migrate', 'rebuild']));
});
