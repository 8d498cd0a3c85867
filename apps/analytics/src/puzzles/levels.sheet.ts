import { QUIT_MOVE_BANDS } from '@parlor/contracts';
import { Sheet, upTo } from '../tallies/sheet';

/** Far beyond any par. A longer clear is counted here, though its moves are summed in full. */
export const LONGEST_CLEAR = 99;

/** By the day of a player's first try; the slice is the level. */
export const levels = new Sheet('levels', [
  'players',
  'starts',
  'hints',
  'hinted',
  'gave up',
  'cleared',
  'moves',
  ...[1, 2, 3].map((stars) => `${stars} stars` as const),
  ...QUIT_MOVE_BANDS.map((_, band) => `quit in band ${band}` as const),
  ...upTo(LONGEST_CLEAR).map((moves) => `cleared in ${moves}` as const),
]);
export type LevelKey = (typeof levels.keys)[number];
