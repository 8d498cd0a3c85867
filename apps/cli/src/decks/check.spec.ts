import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOG, READY_DECKS } from '@parlor/card-catalog';
import { cardPool, MAX_LIST_BYTES, writeDeckList } from '@parlor/card-decks';
import { runParlor, temporaryFolder } from '@parlor/testbed';

const folder = temporaryFolder();
const list = writeDeckList(READY_DECKS[0], cardPool(CATALOG.cards));
afterAll(() => rmSync(folder, { recursive: true }));

function check(name: string, content: string | Buffer | null, ...flags: string[]) {
  if (content !== null) writeFileSync(join(folder, name), content);
  return runParlor(['deck', 'check', join(folder, name), ...flags]);
}

describe('parlor deck check', () => {
  it('exits 0 for a valid list, here as Notepad saves it', async () => {
    const saved = Buffer.from(`\ufeff${list.replaceAll('\n', '\r\n')}`, 'utf16le');
    const { code, stdout } = await check('valid.txt', saved, '--json');
    expect(JSON.parse(stdout)).toEqual({ valid: true, cardIds: READY_DECKS[0].cardIds, problems: [] });
    expect(code).toBe(0);
  });

  it('exits 1 and names the line at fault', async () => {
    const { code, stdout } = await check('typo.txt', `2 The Bishp\n${list}`);
    expect(stdout).toContain('Line 1: No card is called “The Bishp”. The nearest title is “The Bishop”.');
    expect(code).toBe(1);
  });

  it.each([
    ['missing.txt', null, 'does not exist'],
    ['deck.xlsx', 'PK\x03\x04', 'is binary'],
    ['huge.txt', 'x'.repeat(MAX_LIST_BYTES + 1), 'too large'],
  ])('exits 2 for %s, and names the cause', async (name, content, cause) => {
    expect(await check(name, content, '--json')).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});
