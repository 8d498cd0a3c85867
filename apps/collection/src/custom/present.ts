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

const ERASED_TEXT = 'Its author has taken the words back.';
const ERASED: Words = { title: 'An Erased Page', excerpt: ERASED_TEXT, fullText: ERASED_TEXT };

/** BCP 47 for a language that nobody has determined. */
const UNDETERMINED = 'und';

export function present({ stats, composer, createdAt }: MadeCard, words: Words | undefined): CustomCard {
  const { title, excerpt, fullText } = words ?? ERASED;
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
    language: words ? UNDETERMINED : 'en',
    composer,
    createdAt: createdAt.toISOString(),
    erased: !words,
  };
}
