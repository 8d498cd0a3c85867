import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import {
  availableModes,
  type Certificate,
  type Demands,
  eventually,
  findProgram,
  makeCertificate,
  type Server,
  startNats,
  startPostgres,
  startRedis,
  temporaryFolder,
} from '@parlor/testbed';
import { pino } from 'pino';
import { Platform } from './platform';
import { serverAccess } from './server-access';
import { platformSettings, readSettings } from './settings';

const PASSWORD = `hunter2 @:/?#%41%zz&+=$'"\\é`;
const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function fileOf(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('a secret in a file', () => {
  const read = (env: NodeJS.ProcessEnv) => readSettings(platformSettings, env);

  it.each([
    ['a line end', `${PASSWORD}\n`],
    ['a byte-order mark and CRLF', `\ufeff${PASSWORD}\r\n`],
    ["PowerShell's UTF-16", Buffer.from(`\ufeff${PASSWORD}\r\n`, 'utf16le')],
  ])('reads the same with %s', (_title, content) => {
    expect(read({ AUTH_SECRET_FILE: fileOf('secret', content) }).AUTH_SECRET).toBe(PASSWORD);
  });

  it('may be a list of URLs, one on each line', () => {
    const urls = ['postgres://127.0.0.1/one', 'postgres://127.0.0.1/two'];
    const env = { BATTLE_DATABASE_URLS_FILE: fileOf('urls', urls.join('\r\n')) };
    expect(read(env).BATTLE_DATABASE_URLS).toEqual(urls);
  });

  it.each<[NodeJS.ProcessEnv, string]>([
    [{ NATS_PASSWORD_FILE: 'hunter2' }, 'The file at NATS_PASSWORD_FILE does not exist.'],
    [{ NATS_PASSWORD_FILE: folder }, 'The file at NATS_PASSWORD_FILE is a folder or a device.'],
    [{ NATS_URL_FILE: fileOf('blank', '\n') }, 'The file at NATS_URL_FILE is empty.'],
    [
      { NATS_URL_FILE: fileOf('huge', 'x'.repeat(2 ** 20 + 1)) },
      'The file at NATS_URL_FILE is larger than 1 MB.',
    ],
    [{ AUTH_SECRET_FILE: fileOf('short', 'hunter2') }, 'AUTH_SECRET must be at least 16 characters long.'],
    ...['# The bus\nhunter2', 'NATS_PASSWORD=hunter2'].map((content, n): [NodeJS.ProcessEnv, string] => [
      { NATS_PASSWORD_FILE: fileOf(`more-${n}`, content) },
      'The file at NATS_PASSWORD_FILE must hold the value alone, on one line.',
    ]),
    [{ AUTH_SECRET: 'a', AUTH_SECRET_FILE: 'b' }, 'Set either AUTH_SECRET or AUTH_SECRET_FILE, not both.'],
  ])('is refused, and not shown: case %#', (env, sentence) => {
    expect(() => read(env)).toThrow(new RegExp(`^${sentence}$`));
  });
});

it.each(['a#b', 'a/b', 'a?b', '12/ab', 'a@b/c', '100%'])(
  'a URL with the bare password %s is refused',
  (bare) => {
    expect(() => readSettings(platformSettings, { REDIS_URL: `redis://me:${bare}@127.0.0.1` })).toThrow(
      /^REDIS_URL must be a URL with its password percent-encoded, or moved to REDIS_PASSWORD\.$/,
    );
  },
);

it('a CA file must hold a certificate', () => {
  const env = { NATS_URL: 'tls://127.0.0.1', NATS_CA_FILE: fileOf('ca', 'hello') };
  expect(() => serverAccess(readSettings(platformSettings, env), 'NATS')).toThrow(/holds no certificate/);
});

(findProgram('openssl') ? it : it.skip)("a CA file that Postgres's driver cannot read is refused", () => {
  const pem = readFileSync(makeCertificate(join(folder, 'wide')).ca, 'utf8');
  const env = {
    DATABASE_URL: 'postgres://127.0.0.1/parlor',
    DATABASE_CA_FILE: fileOf('utf-16', Buffer.from(`\ufeff${pem}`, 'utf16le')),
  };
  expect(() => serverAccess(readSettings(platformSettings, env), 'DATABASE')).toThrow(/in UTF-8/);
});

/** Each resolves only once the real server has done something for us. Redis's failures are only logged. */
const USES = {
  DATABASE: async (platform: Platform) => (await platform.database()).pool.query('SELECT 1'),
  NATS: async (platform: Platform) => (await platform.bus()).lag('decks'),
  async REDIS(platform: Platform, logged: string[]) {
    const other = new Platform(platform.settings, platform.log);
    const [ours, theirs] = [await platform.counters(), await other.counters()];
    await eventually(async () => {
      const key = crypto.randomUUID();
      await ours.hit(key, 60_000);
      if (logged.length === 0) expect((await theirs.hit(key, 60_000)).count).toBe(2);
    }).finally(() => other.close());
    if (logged.length > 0) throw new Error('Redis was not used.');
  },
};

const canRun = availableModes().includes('cluster') && findProgram('openssl');

(canRun ? describe : describe.skip).each([
  ['DATABASE', startPostgres, 'postgres:'],
  ['NATS', startNats, 'tls:'],
  ['REDIS', startRedis, 'rediss:'],
] as const)('%s with TLS and a password', (name, start, secureScheme) => {
  const servers: Server[] = [];
  let [ours, misnamed] = [] as unknown as [Certificate, Certificate];
  let url: string;

  async function serve(demands: Demands) {
    const parent = join(folder, `${name}-${servers.length}`);
    mkdirSync(parent);
    servers.push(await start(parent, demands));
    return servers.at(-1)!.url;
  }

  beforeAll(async () => {
    ours = makeCertificate(join(folder, `${name}-ours`));
    misnamed = makeCertificate(join(folder, `${name}-misnamed`), 'DNS:localhost');
    url = await serve({ password: PASSWORD, tls: ours });
  });
  afterAll(() => Promise.all(servers.map(({ daemon }) => daemon.stop())));

  /** Everything that an operator would be shown if it fails, or "works". */
  async function outcome(given: Record<string, string>) {
    const env = Object.fromEntries(Object.entries(given).map(([key, value]) => [`${name}_${key}`, value]));
    const logged: string[] = [];
    const log = pino({ level: 'warn' }, { write: (line: string) => void logged.push(line) });
    const platform = new Platform(readSettings(platformSettings, env), log);
    const shown = await USES[name](platform, logged).then(
      () => 'works',
      (error: unknown) => inspect(error) + logged.join(),
    );
    await platform.close();
    expect(shown).not.toContain('hunter2');
    return shown;
  }

  it('takes the password as it is, from a file, or percent-encoded in the URL', async () => {
    const inUrl = Object.assign(new URL(url), { password: encodeURIComponent(PASSWORD) }).href;
    const PASSWORD_FILE = fileOf('password', `${PASSWORD}\n`);
    expect(await outcome({ URL: url, CA_FILE: ours.ca, PASSWORD })).toBe('works');
    expect(await outcome({ URL: url, CA_FILE: ours.ca, PASSWORD_FILE })).toBe('works');
    expect(await outcome({ URL: inUrl, CA_FILE: ours.ca })).toBe('works');
  });

  it('says that a password is wrong', async () => {
    const shown = await outcome({ URL: url, CA_FILE: ours.ca, PASSWORD: 'hunter2' });
    expect(shown).toMatch(/password authentication failed|Authorization Violation|WRONGPASS/);
  });

  it('refuses a certificate from an authority that it was not given', async () => {
    const secure = url.replace(/^\w+:/, secureScheme) + (name === 'DATABASE' ? '?sslmode=verify-full' : '');
    expect(await outcome({ URL: secure, PASSWORD })).toMatch(/certificate/);
    expect(await outcome({ URL: url, CA_FILE: misnamed.ca, PASSWORD })).toMatch(/certificate/);
  });

  it('refuses a certificate for another name', async () => {
    const URL = await serve({ password: PASSWORD, tls: misnamed });
    expect(await outcome({ URL, CA_FILE: misnamed.ca, PASSWORD })).toMatch(/does not match certificate/);
  });

  it('never falls back to plain text once given a CA', async () => {
    const URL = await serve({ password: PASSWORD });
    expect(await outcome({ URL, PASSWORD })).toBe('works');
    expect(await outcome({ URL, CA_FILE: ours.ca, PASSWORD })).toMatch(/SSL|TLS|timeout/i);
  });
});
