// Installs and builds whatever is out of date. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const INSTALL_STAMP = 'node_modules/.parlor-stamp';

const digest = (text) => createHash('sha256').update(text).digest('hex');

function runUnlessStamped(stampFile, stamp, message, command) {
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  // On standard error, so that `npm pack` prints only the tarball's name.
  console.error(message);
  const { status } = spawnSync(command, { stdio: ['inherit', 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stampFile, stamp);
}

function describeSources() {
  const inFolder = (folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
  return [...['apps', 'libs', 'tools'].flatMap(inFolder), 'package-lock.json', 'tsconfig.base.json']
    .map((file) => [file, statSync(file)])
    .filter(([file, stat]) => stat.isFile() && !file.endsWith('.spec.ts'))
    .map(([file, stat]) => `${file} ${stat.size} ${stat.mtimeMs}`)
    .join('\n');
}

const lock = digest(readFileSync('package-lock.json'));

// npm prepares a package after installing in its folder, and before packing it. A git URL needs both.
if (process.argv.includes('--prepare') && !['pack', 'publish'].includes(process.env.npm_command)) {
  // With --omit=dev there is nothing to build with.
  if (!existsSync('node_modules/nx')) process.exit(0);
  writeFileSync(INSTALL_STAMP, lock);
}

runUnlessStamped(INSTALL_STAMP, lock, 'Installing packages…', 'npm ci --include=dev --ignore-scripts');

// Nx would find its cache fresh too, but takes seconds to say so and rewrites dist under a running server.
if (!process.argv.includes('--install-only')) {
  runUnlessStamped(
    'dist/.stamp',
    digest(describeSources()),
    'Building…',
    'node tools/nx.mjs run-many -t build',
  );
}
