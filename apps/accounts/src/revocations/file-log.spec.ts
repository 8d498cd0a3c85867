import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FileLog } from './file-log';
import { revocationOf } from './revocation';
import { RevocationLog } from './revocation-log';

const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
afterAll(() => rmSync(folder, { recursive: true }));

const marks = (length: number) => Array.from({ length }, () => revocationOf({ type: 'mark' }, Date.now()));

async function entriesOf(log: RevocationLog, after?: number) {
  const entries = [];
  for await (const page of log.pages(after)) entries.push(...page);
  return entries;
}

it('reads many pages back in order, from the start or from an entry', async () => {
  const [log, written] = [RevocationLog.inFile(join(folder, 'long')), marks(3000)];
  await log.append(written);
  const entries = await entriesOf(log);
  expect(entries.map(({ revocation }) => revocation)).toEqual(written);
  expect(await entriesOf(log, entries[1500]!.position)).toEqual(entries.slice(1501));
  expect(await log.at(entries[7]!.position)).toEqual(written[7]);
  expect(await log.at(entries[7]!.position + 1)).toBeUndefined();
});

it.each(['\n{"id":"cut sh', `\n${'x'.repeat(200_000)}`])(
  'shows damage as one entry, and loses no other',
  async (damage) => {
    const file = join(folder, `damaged-${damage.length}`);
    const [log, [before, after]] = [RevocationLog.inFile(file), marks(2)];
    await log.append([before!]);
    appendFileSync(file, damage);
    await log.append([after!]);
    expect((await entriesOf(log)).map(({ revocation }) => revocation)).toEqual([before, undefined, after]);
  },
);

it('reads a copy with Windows line ends and a byte order mark', async () => {
  const file = join(folder, 'copy');
  const [log, written] = [RevocationLog.inFile(file), marks(3)];
  await log.append(written);
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}\r\n`);
  expect((await entriesOf(log)).flatMap(({ revocation }) => revocation ?? [])).toEqual(written);
});

it('drops its oldest lines when it is full, and is private', async () => {
  const file = join(folder, 'full');
  const log = new FileLog(file, 100);
  for (let line = 1000; line <= 1020; line++) await log.append([String(line)]);
  expect((await log.read(0)).map(({ text }) => +text)).toEqual(
    Array.from({ length: 10 }, (_, n) => 1011 + n),
  );
  expect(statSync(file).mode & 0o777).toBe(0o600);
});
