import { Problem } from '@parlor/contracts';
import { boardOf, type Layout, type Move, replaySolution, starsFor } from '@parlor/puzzle-rules';

export interface Score {
  readonly moves: number;
  readonly stars: number;
}

/** Every score in this service comes from here: the moves are all that a client is trusted with. */
export function scoreOf(level: Layout & { readonly par: number }, moves: readonly Move[]): Score {
  const replayed = replaySolution(boardOf(level), moves);
  if (!replayed.ok) throw new Problem(422, replayed.code, replayed.detail, { moveIndex: replayed.moveIndex });
  return { moves: moves.length, stars: starsFor(moves.length, level.par) };
}
