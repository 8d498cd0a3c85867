import { PUZZLE_RULESET } from './ruleset';

export type Stars = 1 | 2 | 3;

/** The stars that a clear in `moves` moves earns. */
export function starsFor(moves: number, par: number): Stars {
  if (moves <= par) return PUZZLE_RULESET.maxStars;
  return moves <= par + PUZZLE_RULESET.twoStarMargin ? 2 : 1;
}
