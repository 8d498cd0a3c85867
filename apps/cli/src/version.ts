import { createRequire } from 'node:module';

// Read when it runs, from dist/server.
export const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
