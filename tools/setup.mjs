// Installs and builds whatever is out of date. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const digest = (text) => createHash('sha256').update(text).digest('hex');

function runUnlessStamped(stampFile, stamp, message, command) {
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  console.log(message);
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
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
runUnlessStamped(
  'node_modules/.parlor-stamp',
  lock,
  'Installing packages…',
  'npm ci --include=dev --ignore-scripts',
);

// Nx would find its cache fresh too, but takes seconds to say so and rewrites dist under a running server.
if (!process.argv.includes('--install-only')) {
  runUnlessStamped(
    'dist/.stamp',
    digest(describeSources()),
    'Building…',
    'node tools/nx.mjs run-many -t build',
  );
}
