import { spawnSync } from 'node:child_process';
import { build } from 'esbuild';
import { serverBundle } from './server-bundle';

// Bundled as the product is, because a loader's module wrappers would slow the baselines unfairly.
const entries = { main: 'apps/bench/src/main.ts', baseline: 'apps/bench/src/battles/baseline-server.ts' };

void build(serverBundle('dist/bench', entries)).then(() => {
  const { status } = spawnSync(process.execPath, ['dist/bench/main.mjs', ...process.argv.slice(2)], {
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
});
