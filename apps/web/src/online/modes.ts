import type { BattleMode } from '@parlor/contracts';

export const MODE_NAMES: Readonly<Record<BattleMode, string>> = {
  ai: 'Against the AI',
  ranked: 'Ranked',
  casual: 'Casual',
  challenge: 'Challenge',
};

export const MODE_PLURALS: Readonly<Record<BattleMode, string>> = {
  ai: 'Battles against the AI',
  ranked: 'Ranked battles',
  casual: 'Casual battles',
  challenge: 'Challenges',
};
