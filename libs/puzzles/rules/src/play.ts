import type { Board } from './board';
import { push, type Move, type Step } from './push';

/** One attempt at a level. A function that has nothing to do returns the same object. */
export interface Play {
  readonly start: Board;
  /** The moves that stand, oldest first. Their number is the move count. */
  readonly done: readonly Step[];
  /** The moves taken back, the next to redo first. */
  readonly undone: readonly Step[];
}

export function startPlay(start: Board): Play {
  return { start, done: [], undone: [] };
}

export function currentBoard(play: Play): Board {
  return play.done.at(-1)?.board ?? play.start;
}

export function movesOf(play: Play): Move[] {
  return play.done.map((step) => step.move);
}

export function playMove(play: Play, move: Move): Play {
  const step = push(currentBoard(play), move);
  return step ? { start: play.start, done: [...play.done, step], undone: [] } : play;
}

/** Undoes or redoes until `moveCount` moves stand, or as near as the history allows. */
export function goToMove(play: Play, moveCount: number): Play {
  const steps = [...play.done, ...play.undone];
  const count = Math.max(0, Math.min(moveCount, steps.length));
  if (count === play.done.length) return play;
  return { start: play.start, done: steps.slice(0, count), undone: steps.slice(count) };
}
