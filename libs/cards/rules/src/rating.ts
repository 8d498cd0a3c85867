import { type Result, WAYS_TO_WIN } from './battle';
import type { Ruleset } from './ruleset';
import type { Seat } from './seat';

/** What a rated battle does to the rating that a seat began it with. */
export function ratingChange(
  { winner, by }: Result,
  seat: Seat,
  before: number,
  { rating }: Ruleset,
): number {
  if (by === 'aborted') return 0;
  if (winner === null) return rating.draw;
  if (winner !== seat) return Math.max(rating.loss, rating.floor - before);
  return rating.win + (WAYS_TO_WIN.some((way) => way === by) ? rating.victoryBonus : 0);
}
