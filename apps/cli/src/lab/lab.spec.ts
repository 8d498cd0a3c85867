import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runParlor, temporaryFolder } from '@parlor/testbed';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

async function lab(threads: number) {
  const out = join(folder, `by ${threads}`);
  const run = await runParlor(
    ['lab', '--battles', '6', '--tries', '1', '--threads', `${threads}`, '--out', out],
    {},
  );
  const read = (name: string) => readFileSync(join(out, name), 'utf8');
  return { ...run, report: JSON.parse(read('report.json')), page: read('report.html') };
}

it('writes the same whole report on one thread as on three', async () => {
  const [one, three] = [await lab(1), await lab(3)];
  expect(three.report).toEqual(one.report);
  expect(three.page).toBe(one.page);
  expect(one.report).toMatchObject({ decks: { battles: 9 }, search: { strongest: { overall: { of: 6 } } } });
  expect([one.report.cards.length, one.report.ladder.length]).toEqual([139, 4]);
  expect(one.page).not.toMatch(/NaN|undefined|<script|https?:/);
  expect(one.stderr).toContain('100%');
  expect(one.code).toBe(one.stdout.includes('MISSED') ? 1 : 0);
});

it.each([
  [['--battles', 'many'], 'whole number from 2'],
  [['--catalog', '99'], 'whole number from 1'],
  [['everything'], 'Allowed choices'],
  [['--out', join(folder, 'file')], 'Cannot make a report in'],
])('refuses %j', async (args, cause) => {
  writeFileSync(join(folder, 'file'), '');
  expect(await runParlor(['lab', ...args], {})).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});
