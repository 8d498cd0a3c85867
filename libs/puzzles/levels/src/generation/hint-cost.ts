import { legalSteps, type Board } from '@parlor/puzzle-rules';
import { solve } from '@parlor/puzzle-solver';
import { seededDice } from './scatter';

/** The most states that a hint on a shipped level should take, to feel instant on a phone. */
export const HINT_STATES = 30_000;

const MOVES_PER_PLAY = 12;

/**
 * The most states that the solver needs from any position of some seeded random plays, or Infinity
 * past HINT_STATES. Every other play avoids collisions, as full boards are the dearest.
 */
export function hintCost(start: Board, plays: number): number {
  const dice = seededDice(1);
  let worst = 0;
  for (let play = 0; play < plays; play++) {
    let board = start;
    for (let move = 0; move < MOVES_PER_PLAY; move++) {
      const steps = legalSteps(board).filter(
        (step) => play % 2 === 1 || step.board.blocks.length === start.blocks.length,
      );
      const step = steps[dice(steps.length)];
      if (!step) break;
      board = step.board;
      const { status, states } = solve(board, { maxStates: HINT_STATES });
      if (status === 'too_large') return Infinity;
      worst = Math.max(worst, states);
    }
  }
  return worst;
}
