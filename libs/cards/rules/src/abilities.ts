import type { Ability, CardStats, Trigger } from './card';
import { wisdomGain } from './card-numbers';
import type { FiredAbility } from './events';
import { plus } from './lists';
import type { Ruleset } from './ruleset';

/** What decides how much a card's abilities give. */
export interface Circumstances {
  readonly wisdom: number;
  readonly deckCount: number;
  readonly familiarThemes: number;
}

export function hasTrigger(card: CardStats, trigger: Trigger): boolean {
  return card.abilities.some((ability) => ability.trigger === trigger);
}

export function asksQuestion(card: CardStats): boolean {
  return card.type === 'reflection';
}

function growthFrom({ trigger, effect }: Ability, familiarThemes: number, { effects }: Ruleset): number {
  if (effect === 'emotionalGrowth') return effects.emotionalGrowth[trigger];
  if (effect === 'themeBonus') return effects.themeBonus * familiarThemes;
  return effect === 'healingAura' ? effects.healingAura.growth : 0;
}

function wisdomFrom(ability: Ability, ruleset: Ruleset): number {
  if (ability.effect === 'gainWisdom') return wisdomGain(ability, ruleset);
  return ability.effect === 'healingAura' ? ruleset.effects.healingAura.wisdom : 0;
}

/** Fires the card's abilities for each trigger in turn, and within a trigger as the card lists them. */
export function fireAbilities(
  card: CardStats,
  triggers: readonly Trigger[],
  circumstances: Circumstances,
  ruleset: Ruleset,
): FiredAbility[] {
  let fired: FiredAbility[] = [];
  let wisdomRoom = ruleset.wisdom.max - circumstances.wisdom;
  let cardsLeft = circumstances.deckCount;
  for (const trigger of triggers) {
    for (const ability of card.abilities) {
      if (ability.trigger !== trigger) continue;
      const growth = growthFrom(ability, circumstances.familiarThemes, ruleset);
      const wisdom = Math.min(wisdomFrom(ability, ruleset), wisdomRoom);
      const cards = ability.effect === 'drawCard' && cardsLeft > 0 ? 1 : 0;
      wisdomRoom -= wisdom;
      cardsLeft -= cards;
      fired = plus(fired, { trigger, effect: ability.effect, growth, wisdom, cards });
    }
  }
  return fired;
}

export const growthIn = (fired: readonly FiredAbility[]): number =>
  fired.reduce((sum, { growth }) => sum + growth, 0);
export const cardsIn = (fired: readonly FiredAbility[]): number =>
  fired.reduce((sum, { cards }) => sum + cards, 0);

/** What some triggers of a card give when nothing holds them back: the pool is empty, and the deck is full. */
export function fullPayOf(
  card: CardStats,
  triggers: readonly Trigger[],
  familiarThemes: number,
  ruleset: Ruleset,
): Pick<FiredAbility, 'growth' | 'wisdom' | 'cards'> {
  const fired = fireAbilities(
    card,
    triggers,
    { wisdom: 0, deckCount: ruleset.deck.max, familiarThemes },
    ruleset,
  );
  const wisdom = fired.reduce((sum, ability) => sum + ability.wisdom, 0);
  return { growth: growthIn(fired), wisdom, cards: cardsIn(fired) };
}
