import { isCleared, legalSteps, type Board } from '@parlor/puzzle-rules';
import { solve } from './solve';
import { countSolutions } from './count-solutions';
import { randomBoards, sketched } from './testing/boards';

function listSolutions(board: Board, moves: number): string[] {
  if (moves === 0) return isCleared(board) ? [''] : [];
  return legalSteps(board).flatMap((step) =>
    listSolutions(step.board, moves - 1).map((rest) => `${step.reports.at(-1)!.type} ${rest}`),
  );
}

const solvable = randomBoards(5, 150).flatMap(({ name, board }) => {
  const verdict = solve(board);
  return verdict.status === 'solved' && verdict.moves.length <= 4
    ? { name, board, par: verdict.moves.length }
    : [];
});

describe('countSolutions', () => {
  it('counts the shortest solutions that trying every move list finds', () => {
    expect(solvable.length).toBeGreaterThan(20);
    for (const { name, board, par } of solvable) {
      const solutions = listSolutions(board, par);
      const withoutMerge = solutions.filter((solution) => !solution.includes('merged')).length;
      expect([name, countSolutions(board, par)]).toEqual([
        name,
        { shortest: solutions.length, withoutMerge },
      ]);
    }
  });

  it('gives no count past the budget', () => {
    const board = sketched(2, 'r...', '.#b.', '..p.');
    expect(countSolutions(board, 4, { maxStates: 1 })).toBeUndefined();
  });
});
