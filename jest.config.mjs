import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'),
).compilerOptions;

const shared = {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/rigs', '<rootDir>/tools'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([alias, [file]]) => [`^${alias}$`, `<rootDir>/${file}`]),
  ),
  transformIgnorePatterns: ['/node_modules/(?!jose/|@exodus/bytes/)'],
  transform: {
    '\\.[jt]sx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: {
            decoratorMetadata: true,
            useDefineForClassFields: false,
            react: { runtime: 'automatic' },
          },
        },
      },
    ],
  },
};

const SHARING = '/rigs/e2e/src/(system|browser)/';
const RELEASE = '/rigs/(chaos|e2e/src/(faults|tours))/';
const SPEC = '.*\\.spec\\.tsx?$';

export default {
  testTimeout: 180_000,
  testSequencer: '<rootDir>/tools/longest-first.cjs',
  globalSetup: '<rootDir>/rigs/testbed/src/jest-setup.mjs',
  globalTeardown: '<rootDir>/rigs/testbed/src/jest-teardown.mjs',
  projects: [
    { ...shared, displayName: 'own', testRegex: SPEC, testPathIgnorePatterns: [SHARING, RELEASE] },
    // These specs share one solo process and one cluster, which start only if one of them is run.
    {
      ...shared,
      displayName: 'shared',
      testRegex: SHARING + SPEC,
      globalSetup: '<rootDir>/rigs/e2e/src/testing/start-shared-deployments.mjs',
      globalTeardown: '<rootDir>/rigs/e2e/src/testing/stop-shared-deployments.mjs',
    },
    { ...shared, displayName: 'release', testRegex: RELEASE + SPEC },
  ],
};
