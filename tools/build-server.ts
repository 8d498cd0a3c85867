import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { parlorBundle } from './server-bundle';

rmSync('dist/server', { recursive: true, force: true });
build(parlorBundle()).catch(() => process.exit(1));
