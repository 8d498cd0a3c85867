import { createHash } from 'node:crypto';
import { expectedGrowth } from '@parlor/card-catalog';
import {
  type Ability,
  type CardStats,
  type Rarity,
  type Ruleset,
  synergiesOf,
  type Theme,
} from '@parlor/card-rules';

/**
 * What a card may do. A discard is free, so the budget cannot price growth or wisdom paid for one; nor is
 * wisdom offered on every turn. A custom card asks no question, so it has no reflection ability.
 */
const ABILITIES: readonly Ability[] = [
  { trigger: 'onPlay', effect: 'emotionalGrowth' },
  { trigger: 'onPlay', effect: 'drawCard' },
  { trigger: 'onPlay', effect: 'gainWisdom', amount: 1 },
  { trigger: 'onPlay', effect: 'themeBonus' },
  { trigger: 'onPlay', effect: 'healingAura' },
  { trigger: 'onPlay', effect: 'resonanceBoost' },
  { trigger: 'resonance', effect: 'emotionalGrowth' },
  { trigger: 'resonance', effect: 'drawCard' },
  { trigger: 'resonance', effect: 'gainWisdom', amount: 1 },
  { trigger: 'resonance', effect: 'healingAura' },
  { trigger: 'passive', effect: 'emotionalGrowth' },
  { trigger: 'passive', effect: 'drawCard' },
  { trigger: 'onDiscard', effect: 'drawCard' },
];

/** By the number of abilities: rarity buys interest, not strength. */
const RARITIES: readonly Rarity[] = ['uncommon', 'rare', 'epic'];

/** Lots drawn from a seed: the same seed and the same question always get the same answer. */
function lotsFrom(seed: string): {
  below(question: string, bound: number): number;
  shuffle<Item>(items: readonly Item[]): Item[];
} {
  const lot = (question: string): number =>
    createHash('sha256').update(`${seed}/${question}`).digest().readUInt32BE();
  return {
    below: (question, bound) => lot(question) % bound,
    shuffle: (items) => items.toSorted((a, b) => lot(JSON.stringify(a)) - lot(JSON.stringify(b))),
  };
}

/** A card's numbers follow from its id and theme alone, so no thought and no model can sway them. */
export function customCardStats(id: string, primaryTheme: Theme, ruleset: Ruleset): CardStats {
  const lots = lotsFrom(id);
  const budgets = Object.entries(ruleset.growthBudget);
  const [cost, budget] = budgets[lots.below('cost', budgets.length)] as [string, number];
  // Themes on cheap cards speed a win by Wisdom, which the budget does not price either.
  const isCheapest = cost === budgets[0]?.[0];
  const maxThemes = ruleset.card.maxSecondaryThemes - (isCheapest ? 1 : 0);
  const secondaryThemes = lots
    .shuffle(synergiesOf(primaryTheme, ruleset))
    .slice(0, lots.below('themes', maxThemes + 1));

  const powerLeftBy = (abilities: Ability[]): number =>
    budget - expectedGrowth({ type: 'custom', emotionalPower: 0, secondaryThemes, abilities }, ruleset);
  const wanted = (isCheapest ? 0 : 1) + lots.below('abilities', 2);
  const abilities: Ability[] = [];
  for (const ability of lots.shuffle(ABILITIES)) {
    const isNew = abilities.every(({ effect }) => effect !== ability.effect);
    const fits = powerLeftBy([...abilities, ability]) >= ruleset.card.power.min;
    if (abilities.length < wanted && isNew && fits) abilities.push(ability);
  }

  return {
    id,
    type: 'custom',
    rarity: RARITIES[abilities.length] as Rarity,
    primaryTheme,
    secondaryThemes,
    emotionalPower: Math.floor(powerLeftBy(abilities) / ruleset.typeMultipliers.custom),
    wisdomCost: Number(cost),
    abilities: ABILITIES.filter((ability) => abilities.includes(ability)),
  };
}
