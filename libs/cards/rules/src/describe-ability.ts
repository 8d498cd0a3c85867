import type { Ability, Trigger } from './card';
import { synergyGrowth, wisdomGain } from './card-numbers';
import type { Ruleset } from './ruleset';

const WHEN: Readonly<Record<Trigger, string>> = {
  onPlay: 'When played',
  resonance: 'On a synergy or combo',
  reflection: 'When you answer',
  passive: 'At the end of your turns',
  onDiscard: 'If you discard it',
};

function describeEffect(ability: Ability, ruleset: Ruleset): string {
  const { emotionalGrowth, themeBonus, healingAura } = ruleset.effects;
  switch (ability.effect) {
    case 'emotionalGrowth':
      return `+${emotionalGrowth[ability.trigger]} growth`;
    case 'drawCard':
      return 'draw a card';
    case 'gainWisdom':
      return `+${wisdomGain(ability, ruleset)} wisdom`;
    case 'themeBonus':
      return `+${themeBonus} growth for each of its themes you had already played`;
    case 'healingAura':
      return `+${healingAura.growth} growth and +${healingAura.wisdom} wisdom`;
    case 'resonanceBoost':
      return `your later synergies pay ${synergyGrowth(true, ruleset)}`;
  }
}

/** An ability in one plain sentence, for players. */
export function describeAbility(ability: Ability, ruleset: Ruleset): string {
  return `${WHEN[ability.trigger]}: ${describeEffect(ability, ruleset)}.`;
}
