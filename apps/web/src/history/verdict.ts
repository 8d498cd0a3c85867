import { ENDING_NAMES } from '@parlor/battle-words';
import type { Ending } from '@parlor/card-rules';
import type { listFinishedBattles, ReplyOf } from '@parlor/contracts';

export type FinishedBattle = ReplyOf<typeof listFinishedBattles>['items'][number];

/** "Won by Resonance". */
export function verdictOf({ won, victoryType }: FinishedBattle): string {
  if (victoryType === 'draw') return 'Drew';
  if (victoryType === 'aborted') return 'Called off';
  return `${won ? 'Won' : 'Lost'} ${ENDING_NAMES[victoryType as Ending] ?? ''}`.trim();
}
