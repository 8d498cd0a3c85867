import type { BattleMode } from '@parlor/contracts';

export const MODE_NAMES: Readonly<Record<BattleMode, string>> = {
  ai: 'Against the AI',
  ranked: 'Ranked',
  casual: 'Casual',
  challenge: 'Challenge',
};
