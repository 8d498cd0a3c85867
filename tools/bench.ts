import { execSync, spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { build } from 'esbuild';
import { serverBundle } from './server-bundle';

const PEERS = 'rigs/bench/peers';
const args = process.argv.slice(2);

/** The peers have a lockfile of their own, so the product never installs them. Nor can it check their types. */
async function preparePeers(): Promise<void> {
  const installed = `${PEERS}/node_modules/.package-lock.json`;
  if (
    !existsSync(installed) ||
    statSync(installed).mtimeMs < statSync(`${PEERS}/package-lock.json`).mtimeMs
  ) {
    execSync('npm ci --ignore-scripts --no-audit', { cwd: PEERS, stdio: 'inherit' });
    execSync(`tsc -p ${PEERS}`, { stdio: 'inherit' });
  }
  const entries = {
    rivals: `${PEERS}/src/rivals.ts`,
    colyseus: `${PEERS}/src/colyseus-server.ts`,
    boardgame: `${PEERS}/src/boardgame-server.ts`,
  };
  await build({ ...serverBundle(`${PEERS}/dist`, {}), entryPoints: entries });
}

// Bundled as the product is, because a loader's module wrappers would slow the peers unfairly.
async function main(): Promise<void> {
  const namesParts = args.some((arg) => /^[a-z]+$/.test(arg));
  if (!args.includes('--help') && (!namesParts || args.includes('battles'))) await preparePeers();
  const entries = {
    main: 'rigs/bench/src/main.ts',
    bare: 'rigs/bench/src/peers/bare-server.ts',
    flooder: 'rigs/bench/src/floods/flooder.worker.ts',
  };
  await build(serverBundle('dist/bench', entries));
  process.exitCode =
    spawnSync(process.execPath, ['dist/bench/main.mjs', ...args], { stdio: 'inherit' }).status ?? 1;
}

void main();
