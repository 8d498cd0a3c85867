import type { Ability, CardStats } from './card';
import type { Ruleset } from './ruleset';

export function effectivePower(card: Pick<CardStats, 'type' | 'emotionalPower'>, ruleset: Ruleset): number {
  // In whole percent, so that a binary fraction can never round a point away.
  const percent = Math.round(ruleset.typeMultipliers[card.type] * 100);
  return Math.floor((card.emotionalPower * percent) / 100);
}

/** How many copies of a card one deck may hold. */
export function copyLimit(card: Pick<CardStats, 'rarity' | 'wisdomCost'>, ruleset: Ruleset): number {
  const { copies } = ruleset.rarities[card.rarity];
  const { cheapCards } = ruleset;
  return card.wisdomCost <= cheapCards.maxCost ? Math.min(copies, cheapCards.copies) : copies;
}

export function synergyGrowth(boosted: boolean, { scoring }: Ruleset): number {
  return boosted ? Math.floor(scoring.synergy * scoring.boostMultiplier) : scoring.synergy;
}

export function wisdomGain(ability: Ability, ruleset: Ruleset): number {
  return ability.amount ?? ruleset.card.wisdomGain.min;
}
