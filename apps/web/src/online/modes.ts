import type { BattleMode } from '@parlor/contracts';

export const MODE_NAMES: Readonly<Record<BattleMode, string>> = {
  ai: 'Practice',
  ranked: 'Ranked',
  casual: 'Casual',
  challenge: 'Challenge',
};
