import { TestEnvironment } from 'jest-environment-node';

const MODULES = ['@electric-sql/pglite', '@electric-sql/pglite/node-postgres'];

/** Loads the real PGlite outside Jest's sandbox, in which its dynamic imports would fail. */
export default class PgliteEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    const loaded = await Promise.all(MODULES.map(async (name) => [name, await import(name)]));
    this.global.pgliteModules = Object.fromEntries(loaded);
  }
}
