import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runParlor, temporaryFolder } from '@parlor/testbed';

const folder = temporaryFolder();
const path = join(folder, 'battle.json');
const file = readFileSync('libs/cards/replay/src/vectors/replay-1.json', 'utf8');
afterAll(() => rmSync(folder, { recursive: true }));

function check(content: string | Buffer, ...flags: string[]) {
  writeFileSync(path, content);
  return runParlor(['replay', path, ...flags]);
}

describe('parlor replay', () => {
  it('exits 0 for a true replay, here as Notepad saves it, and prints names as plain text', async () => {
    const text = `\ufeff${file.replace('"Ann"', '"Ann\\u001b[2J"').replaceAll('\n', '\r\n')}`;
    const { code, stdout } = await check(Buffer.from(text, 'utf16le'));
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^The replay checks out: .*Ann \[2J/)]);
  });

  it('exits 1, and says which move does not follow and why', async () => {
    const { code, stdout } = await check(file.replace(/"total": \d+/, '"total": 99'));
    expect([code, stdout]).toEqual([1, expect.stringMatching(/Move \d+ does not follow.*total records 99/)]);
  });

  it('compares with a hash that was seen at the start', async () => {
    const { code, stdout } = await check(file, '--json', '--hash', 'F'.repeat(64));
    expect([code, JSON.parse(stdout)]).toEqual([1, { valid: false, move: 0, reason: expect.any(String) }]);
    expect((await check(file, '--hash', 'short')).code).toBe(2);
  });

  it('exits 2 and names the cause when the file cannot be read', async () => {
    const refusal = (cause: string) => ({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
    expect(await runParlor(['replay', join(folder, 'gone.json')])).toEqual(refusal('no such file'));
    writeFileSync(path, '');
    truncateSync(path, 2 ** 32);
    expect(await runParlor(['replay', path, '--json'])).toEqual(refusal('larger than the limit of 8 MB'));
  });
});
