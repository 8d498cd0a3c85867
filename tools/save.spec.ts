import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
const file = join(folder, 'my parlor.backup');
const [good, newer] = [gzipSync('good'), gzipSync('newer')];
beforeEach(() => writeFileSync(file, good));
afterAll(() => rmSync(folder, { recursive: true }));

const save = (script: string, input: Buffer) =>
  spawnSync('tools/save.sh', [file, 'sh', '-c', script], { input, encoding: 'utf8' });

it('replaces the file with whole output, which only its owner can read', () => {
  expect(save('cat', newer)).toMatchObject({ status: 0, stderr: '' });
  expect([readFileSync(file), statSync(file).mode & 0o777]).toEqual([newer, 0o600]);
});

it.each([
  ['fails', 'cat; exit 1', newer],
  ['prints nothing', 'cat', Buffer.alloc(0)],
  ['is cut short', 'cat', newer.subarray(0, -1)],
  ['prints an error instead', 'cat', Buffer.from('No such container')],
])('keeps the last good file when the command %s', (_, script, input) => {
  expect(save(script, input)).toMatchObject({ status: 1, stderr: expect.stringContaining('is unchanged') });
  expect([readFileSync(file), readdirSync(folder)]).toEqual([good, ['my parlor.backup']]);
});

it('is how the manual saves every backup and secret', () => {
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((page) =>
    page.endsWith('.md'),
  );
  const lines = pages.flatMap((page) => readFileSync(page, 'utf8').split('\n'));
  expect(lines.filter((line) => /(backup|secret).* >+ *(\S*\.backup|auth-secret)/.test(line))).toEqual([]);
});
