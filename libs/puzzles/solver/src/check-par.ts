import { boardOf, type Layout, type Level } from '@parlor/puzzle-rules';
import type { Budget } from './budget';
import { solve, type Verdict } from './solve';

export interface ParCheck {
  readonly verdict: Verdict;
  /** What to tell the author. Absent when par is the proven fewest moves. */
  readonly notice?: string;
}

/** Compares the par that a level's file states with the true one. */
export function checkPar(level: Layout & Pick<Level, 'par'>, budget: Partial<Budget> = {}): ParCheck {
  const verdict = solve(boardOf(level), budget);
  const stated = `Par is ${level.par}, but`;
  if (verdict.status === 'too_large')
    return { verdict, notice: `${stated} the level is too large to decide.` };
  if (verdict.status === 'unsolvable') return { verdict, notice: `${stated} the level has no solution.` };

  const fewest = verdict.moves.length;
  if (fewest === level.par) return { verdict };
  const truth = fewest < level.par ? `can be cleared in ${fewest}` : `needs at least ${fewest} moves`;
  return { verdict, notice: `${stated} the level ${truth}.` };
}
