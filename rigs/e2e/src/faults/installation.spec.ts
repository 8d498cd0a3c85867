import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { listPuzzleLevels } from '@parlor/contracts';
import { Daemon, findProgram, freePort, temporaryFolder } from '@parlor/testbed';
import { newGuest } from '../testing/players';

const INSTALL_LIMIT_MS = 1_200_000;
const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }), INSTALL_LIMIT_MS);

/** As in a user's shell: without what `npm test` says about this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|NODE_ENV$|GIT_)/.test(name),
  ),
);

const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();

async function expectPage(origin: string, path: string) {
  const html = await (await fetch(origin + path)).text();
  const assets = [...html.matchAll(/"(\/[^"]+\.(?:js|css))"/g)].map(([, asset]) => asset!);
  expect(assets).not.toEqual([]);
  for (const asset of assets) {
    expect(asset.startsWith(path)).toBe(true);
    expect((await fetch(origin + asset)).headers.get('content-type')).toMatch(/javascript|css/);
  }
}

async function expectWholeGame(name: string, source: string) {
  const cwd = join(folder, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', source);
  expect(readdirSync(join(cwd, 'node_modules/parlor'))).not.toContain('apps');

  const PORT = String(await freePort());
  const origin = `http://127.0.0.1:${PORT}`;
  const parlor = await new Daemon({
    command: join(cwd, 'node_modules/.bin/parlor'),
    args: ['start'],
    options: { cwd, env: { PATH: process.env.PATH, PORT, RATE_LIMITS: 'off' } },
    ready: /Parlor is ready at/,
  }).start();
  try {
    await expectPage(origin, '/');
    await expectPage(origin, '/admin/');
    expect((await fetch(`${origin}/api/docs`)).status).toBe(200);
    const player = await newGuest({ origin });
    expect((await player.call(listPuzzleLevels)).items.length).toBeGreaterThan(30);
    expect(await player.playToEnd((await player.startBattle()).id)).toMatchObject({ status: 'ended' });
    expect(existsSync(join(cwd, '.parlor/database'))).toBe(true);
  } finally {
    await parlor.stop();
  }
}

it(
  'the packed tarball installs a parlor that serves the whole game',
  async () => {
    // Already built, and other tests are running from that build.
    const tarball = await run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    await expectWholeGame('from-tarball', join(folder, tarball));
  },
  INSTALL_LIMIT_MS,
);

(findProgram('git') ? it : it.skip)(
  'a git URL installs a parlor that serves the whole game (needs git)',
  async () => {
    // The files as they are now, committed or not.
    const repository = join(folder, 'repository');
    for (const name of readdirSync('.').filter(
      (one) => !/^(node_modules|dist|\.git|\.nx|\.parlor.*)$/.test(one),
    ))
      cpSync(name, join(repository, name), {
        recursive: true,
        filter: (path) => !path.startsWith('test-results'),
      });
    const author = [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
    ];
    for (const step of [['init'], ['add', '.'], ['commit', '--no-verify', '-qm', 'Everything']])
      await run(repository, 'git', ...author, ...step);
    await expectWholeGame('from-git', `git+${pathToFileURL(repository)}`);
  },
  INSTALL_LIMIT_MS,
);
