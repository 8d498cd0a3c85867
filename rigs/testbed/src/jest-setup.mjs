// Jest's global set-up. Path aliases do not apply here, so tsx loads the testbed.
import { require } from 'tsx/cjs/api';

export default async function setUp() {
  const { startSharedPostgres } = require('./shared-postgres.ts', import.meta.url);
  globalThis.stopSharedPostgres ??= await startSharedPostgres();
}
