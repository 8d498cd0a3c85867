import { currentBoard, type Move, type Play } from '@parlor/puzzle-rules';
import type { Budget } from './budget';
import { solve } from './solve';

export type Advice =
  /** A shortest way on from the current position. Its first move is the hint. */
  | { readonly status: 'winnable'; readonly moves: readonly Move[] }
  /** `undoTo` is the move count of the last position proven winnable, if there is one. */
  | { readonly status: 'lost'; readonly undoTo: number | undefined }
  | { readonly status: 'too_large' };

/** What to tell a player now. The budget holds for each search; a lost play takes about log2(moves). */
export function advise(play: Play, budget: Partial<Budget> = {}): Advice {
  const verdict = solve(currentBoard(play), budget);
  if (verdict.status === 'solved') return { status: 'winnable', moves: verdict.moves };
  if (verdict.status === 'too_large') return { status: 'too_large' };

  // Every position before a winnable one is winnable, so the history can be halved.
  let winnable = -1;
  let notProven = play.done.length;
  while (notProven - winnable > 1) {
    const middle = (winnable + notProven) >> 1;
    if (solve(play.done[middle - 1]?.board ?? play.start, budget).status === 'solved') winnable = middle;
    else notProven = middle;
  }
  return { status: 'lost', undoTo: winnable < 0 ? undefined : winnable };
}
