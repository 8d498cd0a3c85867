import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { layoutFromSketch } from '@parlor/puzzle-rules';
import { runParlor } from '@parlor/testbed';
import { HUGE_LAYOUT } from '../testing/puzzles';

const folder = mkdtempSync(join(tmpdir(), 'parlor-levels-'));
afterAll(() => rmSync(folder, { recursive: true }));

const level = { id: 'mine', level: 1, par: 2, ...layoutFromSketch(2, ['r.b', '...', '..p']) };
const SOLVED = {
  solvable: true,
  moves: [
    expect.objectContaining({ direction: 'right' }),
    { x: 2, y: expect.any(Number), direction: expect.any(String) },
  ],
};

function solveFile(content: object | Buffer, ...options: string[]) {
  const file = join(folder, 'mine.json');
  writeFileSync(file, Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return runParlor(['puzzle', 'solve', file, ...options]);
}

describe('parlor puzzle solve', () => {
  it('prints a shortest solution, from a file saved as UTF-16 with comments', async () => {
    const text = `\ufeff// mine\r\n${JSON.stringify(level).replace('"red"', '"Red",')}`;
    const { code, stdout, stderr } = await solveFile(Buffer.from(text, 'utf16le'), '--json');
    expect([code, JSON.parse(stdout), stderr]).toEqual([0, SOLVED, '']);
  });

  it('says when par is above the optimum, and gives the moves in words', async () => {
    const { code, stdout, stderr } = await solveFile({ ...level, par: 5 });
    expect(code).toBe(0);
    expect(stdout).toContain('Solvable in 2 moves:\n  1. red at x 0, y 0: right\n');
    expect(stderr).toContain('mine.json: Par is 5, but the level can be cleared in 2.');
  });

  it('tells unsolvable from too large to decide', async () => {
    expect(await solveFile({ ...level, world: 1 }, '--json')).toMatchObject({
      code: 0,
      stdout: '{"solvable":false}\n',
    });
    expect(await solveFile(HUGE_LAYOUT, '--json')).toMatchObject({
      code: 3,
      stdout: '{"solvable":null,"reason":"too_large"}\n',
    });
  });

  it('exits with 2 and names the cause when the file cannot be read', async () => {
    const refusal = (cause: string) => ({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
    expect(await solveFile({ ...level, blocks: [{ x: 0, y: 0, color: 'pink' }] }, '--json')).toEqual(
      refusal('mine.json: blocks[0].color is "pink"'),
    );
    expect(await solveFile(Buffer.alloc(1 << 20, ' '))).toEqual(refusal('larger than the limit of 128 KB'));
    expect(await runParlor(['puzzle', 'solve', join(folder, 'gone.json')])).toEqual(
      refusal('gone.json: there is no such file'),
    );
  });
});
