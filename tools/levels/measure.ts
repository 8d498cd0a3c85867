import {
  boardOf,
  legalSteps,
  passesParity,
  replay,
  blockAt,
  neighbour,
  type Block,
  type Board,
  type Layout,
  type Step,
} from '@parlor/puzzle-rules';
import { countSolutions, solve, type SolutionCount } from '@parlor/puzzle-solver';

/** A board that takes more states than this is too open to be a good level, or a quick hint. */
const BUDGET = { maxStates: 25_000 };

export interface Solution {
  readonly steps: readonly Step[];
  readonly states: number;
}

export function shortestSolution(board: Board, maxStates = BUDGET.maxStates): Solution | undefined {
  const verdict = solve(board, { maxStates });
  const replayed = verdict.status === 'solved' ? replay(board, verdict.moves) : undefined;
  return replayed?.ok ? { steps: replayed.steps, states: verdict.states } : undefined;
}

export function solutionCount(board: Board, par: number): SolutionCount | undefined {
  return countSolutions(board, par, { maxStates: BUDGET.maxStates * 2 });
}

/** The block that a slide came to rest against, with no collision. */
export function stopperOf({ board, move, reports }: Step): Block | undefined {
  const last = reports.at(-1);
  return last?.type === 'slid' ? blockAt(board, neighbour(last.to, move.direction)) : undefined;
}

/** The worst that comes of a collision on offer at the start, leaving aside a plain miscount. */
export function baitOf(board: Board, par: number): 'loses' | 'wastes' | 'none' {
  const baits = legalSteps(board)
    .filter((step) => step.board.blocks.length < board.blocks.length && passesParity(step.board))
    .map((step) => solve(step.board, BUDGET));
  if (baits.some(({ status }) => status === 'unsolvable')) return 'loses';
  return baits.some((bait) => bait.status === 'solved' && bait.moves.length >= par) ? 'wastes' : 'none';
}

/** Whether some pair of one colour is a puzzle of its own, which neither helps nor hinders the rest. */
export function hasIdlePair(layout: Layout, par: number): boolean {
  const parOf = (blocks: Layout['blocks']): number =>
    shortestSolution(boardOf({ ...layout, blocks }))?.steps.length ?? Infinity;
  return (
    layout.blocks.length > 2 &&
    layout.blocks.some((one, index) =>
      layout.blocks.slice(0, index).some((other) => {
        const rest = layout.blocks.filter((block) => block !== one && block !== other);
        const pairPar = one.color === other.color ? parOf([one, other]) : Infinity;
        return pairPar < par && pairPar + parOf(rest) === par;
      }),
    )
  );
}
