import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'circles-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('fails on a circle of a re-export, a late import and a type, and names only its files', () => {
  const sources = {
    'a.ts': `import './b';`,
    'b.ts': `export { c } from './c';`,
    'c.tsx': `export const c = () => import('./index');`,
    'index.ts': `import type { c } from './b';`,
  };
  for (const [name, source] of Object.entries(sources)) writeFileSync(join(folder, name), source);
  const args = ['--import=tsx', 'tools/import-circles.ts', folder];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stderr.replaceAll(join(folder, '/'), '')).toBe('Import circle: b.ts → c.tsx → index.ts → b.ts\n');
  expect(status).toBe(1);
});
