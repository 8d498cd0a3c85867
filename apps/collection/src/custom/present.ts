import { describeAbility, type Effect, RULESET } from '@parlor/card-rules';
import type { CustomCard } from '@parlor/contracts';
import type { Words } from './card-words.entity';
import type { MadeCard } from './made-card.entity';

const ABILITY_NAMES: Readonly<Record<Effect, string>> = {
  emotionalGrowth: 'Taken to Heart',
  drawCard: 'Second Thought',
  gainWisdom: 'Clear Head',
  themeBonus: 'Familiar Ground',
  healingAura: 'Said Aloud',
  resonanceBoost: 'Ringing True',
};

const standIn = (title: string, text: string): Words => ({ title, excerpt: text, fullText: text });

const STAND_INS = {
  erased: standIn('An Erased Page', 'Its words have been taken down.'),
  private: standIn('A Private Page', 'Its words can be read only by those who saw it played.'),
};

/** BCP 47 for a language that nobody has determined. */
const UNDETERMINED = 'und';

export function present(
  { stats, composer, createdAt }: MadeCard,
  words: Words | keyof typeof STAND_INS,
): CustomCard {
  const isShown = typeof words !== 'string';
  const { title, excerpt, fullText } = isShown ? words : STAND_INS[words];
  return {
    ...stats,
    abilities: stats.abilities.map((ability) => ({
      ...ability,
      id: `${stats.id}:${ability.trigger}:${ability.effect}`,
      name: ABILITY_NAMES[ability.effect],
      description: describeAbility(ability, RULESET),
    })),
    title,
    excerpt,
    fullText,
    page: null,
    chapterTitle: null,
    opensChapter: false,
    language: isShown ? UNDETERMINED : 'en',
    composer,
    createdAt: createdAt.toISOString(),
    words: isShown ? 'shown' : words,
  };
}
