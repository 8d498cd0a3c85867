import { spawnSync } from 'node:child_process';

const node = (args: string[], input?: string) =>
  spawnSync(process.execPath, args, { input, encoding: 'utf8' });

it('a service that imports another service fails lint', () => {
  // Without Nx's graph of projects the rule passes in silence. `npm run check` makes it the same way.
  expect(node(['tools/nx.mjs', 'show', 'projects']).status).toBe(0);
  // Type information takes most of lint's time, and this rule needs none.
  const untyped = [
    '--parser-options',
    'project:false',
    '--rule',
    '@typescript-eslint/no-floating-promises: off',
  ];
  const asBattles = ['--stdin', '--stdin-filename', 'apps/battles/src/main.ts', '--format', 'json'];
  const source = `export { Rpc } from '@parlor/messaging';\nexport { decks } from '@parlor/decks';\n`;
  const { status, stdout } = node(['node_modules/eslint/bin/eslint.js', ...untyped, ...asBattles], source);
  expect(JSON.parse(stdout)[0].messages).toMatchObject([
    { ruleId: '@nx/enforce-module-boundaries', line: 2 },
  ]);
  expect(status).toBe(1);
});
