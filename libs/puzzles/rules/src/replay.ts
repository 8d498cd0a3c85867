import { counted } from '@parlor/formats';
import { blockAt, isCleared, type Board } from './board';
import { DIRECTIONS, push, type Move, type Step } from './push';
import { PUZZLE_RULESET } from './ruleset';

export interface ReplayRefusal {
  readonly ok: false;
  readonly code: 'too_many_moves' | 'illegal_move' | 'not_cleared';
  readonly detail: string;
  /** The place of an illegal move in the list, from 0. `detail` counts from 1. */
  readonly moveIndex?: number;
}

export type Replay =
  { readonly ok: true; readonly board: Board; readonly steps: readonly Step[] } | ReplayRefusal;

/** Plays a list of moves, every one of which must count. */
export function replay(start: Board, moves: readonly Move[]): Replay {
  const { maxMoves } = PUZZLE_RULESET;
  if (moves.length > maxMoves) {
    const detail = `The list has ${moves.length} moves; the limit is ${maxMoves}.`;
    return { ok: false, code: 'too_many_moves', detail };
  }

  const steps: Step[] = [];
  let board = start;
  for (const [moveIndex, move] of moves.entries()) {
    const step = DIRECTIONS.includes(move.direction) ? push(board, move) : undefined;
    if (!step) {
      const named = `Move ${moveIndex + 1} (${move.direction} from x ${move.x}, y ${move.y})`;
      return { ok: false, code: 'illegal_move', moveIndex, detail: `${named} ${faultOf(board, move)}.` };
    }
    steps.push(step);
    board = step.board;
  }
  return { ok: true, board, steps };
}

/** Like `replay`, and the moves must also clear the board. */
export function replaySolution(start: Board, moves: readonly Move[]): Replay {
  const replayed = replay(start, moves);
  if (!replayed.ok || isCleared(replayed.board)) return replayed;
  const left = replayed.board.blocks.length;
  const detail = `The moves leave ${counted(left, 'block')} on the board.`;
  return { ok: false, code: 'not_cleared', detail };
}

function faultOf(board: Board, move: Move): string {
  if (!DIRECTIONS.includes(move.direction)) return `needs one of the directions ${DIRECTIONS.join(', ')}`;
  if (isCleared(board)) return 'comes after the board is cleared';
  return blockAt(board, move) ? 'changes nothing: the block cannot go that way' : 'has no block to push';
}
