import type { Ending } from '@parlor/card-rules';
import { BATTLE_MODES, type BattleMode } from '@parlor/contracts';
import { RATING } from '@parlor/rating-rules';
import { MODE_PLURALS } from '../modes';

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

/** Why a finished battle between people could change no rating, or null if it was rated. */
export function whyUnrated({ mode, rated }: { mode: BattleMode; rated: boolean }, by: Ending): string | null {
  if (by === 'aborted') return 'It was called off, so no rating changed.';
  if (!BATTLE_MODES[mode].rated) return `${MODE_PLURALS[mode]} are not rated.`;
  if (rated) return null;
  return `Not rated: you two have had your ${RATING.sameOpponentADay} rated battles in 24 hours.`;
}
