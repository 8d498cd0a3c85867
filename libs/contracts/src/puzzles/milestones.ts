import { z } from 'zod';
import { count, id } from '../fields';
import { milestone } from '../milestone';

export const starsEarned = milestone({
  source: 'puzzles',
  type: 'puzzle.starsEarned',
  version: 1,
  data: z.object({ playerId: id, levelId: z.string(), gained: count, totalStars: count }),
});

/** Only a player's first clear of that day's puzzle. */
export const dailySolved = milestone({
  source: 'puzzles',
  type: 'puzzle.dailySolved',
  version: 1,
  data: z.object({ playerId: id, date: z.iso.date(), streak: count }),
});
