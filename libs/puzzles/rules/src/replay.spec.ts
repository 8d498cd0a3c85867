import type { Move } from './push';
import { replaySolution } from './replay';
import { PUZZLE_RULESET } from './ruleset';
import { sketched } from './testing/boards';

const board = sketched(1, 'r..', '...', '..r');
const right: Move = { x: 0, y: 0, direction: 'right' };
const back: Move = { x: 2, y: 0, direction: 'left' };
const down: Move = { x: 2, y: 0, direction: 'down' };

describe('replaySolution', () => {
  it('accepts moves that clear the board, up to the limit', () => {
    const dithering = Array.from({ length: PUZZLE_RULESET.maxMoves / 2 - 1 }, () => [right, back]).flat();
    expect(replaySolution(board, [...dithering, right, down])).toMatchObject({
      ok: true,
      board: { blocks: [] },
    });
  });

  it.each([
    [[right, right], 'Move 2 (right from x 0, y 0) has no block to push.'],
    [
      [{ ...right, direction: 'up' }],
      'Move 1 (up from x 0, y 0) changes nothing: the block cannot go that way.',
    ],
    [[right, down, down], 'Move 3 (down from x 2, y 0) comes after the board is cleared.'],
    [[{ ...right, x: 0.5 }], 'Move 1 (right from x 0.5, y 0) has no block to push.'],
    [
      [{ ...right, direction: 'north' }],
      'Move 1 (north from x 0, y 0) needs one of the directions up, down, left, right.',
    ],
  ])('names the bad move in %j', (moves, detail) => {
    const moveIndex = moves.length - 1;
    expect(replaySolution(board, moves as Move[])).toEqual({
      ok: false,
      code: 'illegal_move',
      moveIndex,
      detail,
    });
  });

  it('refuses moves that leave blocks', () => {
    expect(replaySolution(board, [right])).toMatchObject({
      code: 'not_cleared',
      detail: 'The moves leave 2 blocks on the board.',
    });
  });

  it('refuses a list past the limit without playing it', () => {
    expect(replaySolution(board, new Array(PUZZLE_RULESET.maxMoves + 1))).toMatchObject({
      code: 'too_many_moves',
    });
  });
});
