import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legalSteps, replaySolution, type Board } from '@parlor/puzzle-rules';
import { SOLVER_BUDGET, withinBudget } from './budget';
import { LowerBound } from './lower-bound';
import { PackedBoard } from './packed-board';
import { plainSearch } from './plain-search';
import { solve } from './solve';
import { randomBoards, sketched } from './testing/boards';

const { optima } = JSON.parse(readFileSync(join(__dirname, '../../rules/src/vectors/puzzle.json'), 'utf8'));
const hard = sketched(1, ...optima.at(-1).board);

/** The length of the solver's solution, after the game's own rules have accepted it. */
function fewestMoves(board: Board) {
  const verdict = solve(board);
  if (verdict.status === 'unsolvable') return undefined;
  return verdict.status === 'solved' && replaySolution(board, verdict.moves).ok
    ? verdict.moves.length
    : 'wrong';
}

describe('solve', () => {
  it.each<{ world: number; board: string[]; fewestMoves: number | null }>(optima)(
    'finds $fewestMoves for $board',
    (vector) => expect(fewestMoves(sketched(vector.world, ...vector.board)) ?? null).toBe(vector.fewestMoves),
  );

  it('agrees with plain breadth-first search on over 2,000 seeded boards', () => {
    // Most random boards are easy, so the hard ones of a larger sample are added.
    const harder = randomBoards(4, 6000).filter(({ board }) => {
      const verdict = solve(board);
      return verdict.status === 'solved' ? verdict.moves.length >= 6 : verdict.states > 0;
    });
    const answers = [...randomBoards(1, 2000), ...harder].map(({ name, board }) => {
      const expected = plainSearch(board);
      expect([name, fewestMoves(board)]).toEqual([name, expected]);
      return expected;
    });
    expect(answers.filter((moves) => moves === undefined).length).toBeGreaterThan(300);
    expect(answers.filter((moves) => moves !== undefined && moves >= 6).length).toBeGreaterThan(300);
  });

  it('has a bound that never exceeds the moves left along a shortest solution', () => {
    for (const { name, board } of randomBoards(2, 500)) {
      const verdict = solve(board);
      const replayed = verdict.status === 'solved' && replaySolution(board, verdict.moves);
      if (!replayed || !replayed.ok) continue;
      const over = [board, ...replayed.steps.map((step) => step.board)].filter(
        (position, made) =>
          new LowerBound(new PackedBoard(position)).estimate() > replayed.steps.length - made,
      );
      expect([name, over]).toEqual([name, []]);
    }
  });

  it('packs the same moves as the rules allow', () => {
    for (const { name, board } of randomBoards(3, 300)) {
      const packed = new PackedBoard(board);
      const children: string[] = [];
      packed.forEachChild(
        (move) => children.push(JSON.stringify([packed.moveOf(move), [...packed.state]])) < 0,
      );
      const expected = legalSteps(board).map((step) =>
        JSON.stringify([step.move, [...new PackedBoard(step.board).state]]),
      );
      expect([name, children.sort()]).toEqual([name, expected.sort()]);
    }
  });

  it('needs no moves for a cleared board', () => {
    expect(solve(sketched(1, '...', '...', '...'))).toMatchObject({ status: 'solved', moves: [] });
  });

  it('says which proof ruled a board out', () => {
    expect(solve(sketched(2, 'rb.', '...', '...'))).toMatchObject({ proof: 'parity', states: 0 });
    expect(solve(sketched(2, 'r#r', '.#.', '.#.'))).toMatchObject({ proof: 'parity', states: 0 });
    expect(solve(sketched(1, 'rbrb', '####', '####'))).toMatchObject({ proof: 'search' });
  });

  it('solves a 10x10 board with a block on every cell', () => {
    const full = sketched(2, ...Array.from({ length: 10 }, (_, y) => (y % 2 ? 'rrbbyyppgg' : 'oorrggbbyy')));
    expect(fewestMoves(full)).toBe(50);
  });

  it('gives one answer whatever the order of the blocks', () => {
    expect(solve({ ...hard, blocks: hard.blocks.toReversed() })).toEqual(solve(hard));
  });
});

describe('the budget', () => {
  it.each([0, 1, 700, 5000])('is too small at %d states, which is not "unsolvable"', (maxStates) => {
    expect(solve(hard, { maxStates })).toMatchObject({ status: 'too_large', states: maxStates });
  });

  it.each([0, 10_000, 123_456, 1_000_000])('keeps within %d bytes', (maxBytes) => {
    const verdict = solve(hard, { maxBytes });
    expect(verdict.status).toBe('too_large');
    expect(verdict.bytes).toBeLessThanOrEqual(maxBytes);
    expect(verdict.bytes).toBeGreaterThanOrEqual(maxBytes / 2);
  });

  it('does not change an answer that fits', () => {
    const verdict = solve(hard);
    expect({ ...solve(hard, { maxStates: verdict.states }), bytes: 0 }).toEqual({ ...verdict, bytes: 0 });
  });

  it('cannot be raised, or be nonsense', () => {
    expect(withinBudget({ maxStates: 1e12, maxBytes: undefined })).toEqual(SOLVER_BUDGET);
    expect(() => solve(hard, { maxStates: NaN })).toThrow(RangeError);
  });
});
