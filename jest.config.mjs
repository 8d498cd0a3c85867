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

export default {
  testTimeout: 180_000,
  projects: [
    { ...shared, displayName: 'own', testRegex: '\\.spec\\.tsx?$', testPathIgnorePatterns: [SHARING] },
    // These specs share one solo process and one cluster, which start only if one of them is run.
    {
      ...shared,
      displayName: 'shared',
      testRegex: `${SHARING}.*\\.spec\\.ts$`,
      globalSetup: '<rootDir>/rigs/e2e/src/testing/shared-deployments.mjs',
      globalTeardown: '<rootDir>/rigs/e2e/src/testing/stop-shared-deployments.mjs',
    },
  ],
};
