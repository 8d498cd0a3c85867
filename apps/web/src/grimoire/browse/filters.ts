import { CARD_TYPES, effectivePower, RARITIES, RULESET, THEMES, themesOf } from '@parlor/card-rules';
import type { BookCard } from '../../server';
import type { Grimoire, Owned } from '../use-grimoire';

interface Filter {
  readonly label: string;
  readonly all: string;
  readonly values: readonly string[];
  /** The values that a card has. */
  of(card: BookCard, owned: Owned | undefined): readonly unknown[];
}

const { min, max } = RULESET.card.cost;

/** By the name of its query parameter. */
export const FILTERS: Readonly<Record<string, Filter>> = {
  show: {
    label: 'Show',
    all: 'Owned or not',
    values: ['owned', 'missing', 'favourites', 'mastered'],
    of: (_, owned) => [
      owned ? 'owned' : 'missing',
      owned?.favouriteRank && 'favourites',
      owned?.mastered && 'mastered',
    ],
  },
  theme: { label: 'Theme', all: 'Any theme', values: THEMES, of: themesOf },
  type: {
    label: 'Type',
    all: 'Any type',
    values: CARD_TYPES.filter((type) => type !== 'custom'),
    of: ({ type }) => [type],
  },
  rarity: { label: 'Rarity', all: 'Any rarity', values: RARITIES, of: ({ rarity }) => [rarity] },
  cost: {
    label: 'Cost',
    all: 'Any cost',
    values: Array.from({ length: max - min + 1 }, (_, step) => String(min + step)),
    of: ({ wisdomCost }) => [String(wisdomCost)],
  },
};

export const SORTS: Readonly<Record<string, (a: BookCard, b: BookCard) => number>> = {
  page: () => 0,
  title: (a, b) => a.title.localeCompare(b.title),
  cost: (a, b) => a.wisdomCost - b.wisdomCost,
  power: (a, b) => effectivePower(b, RULESET) - effectivePower(a, RULESET),
  rarity: (a, b) => RARITIES.indexOf(b.rarity) - RARITIES.indexOf(a.rarity),
};

/** A value that we do not know counts as none, so that an old or mistyped link still shows cards. */
export const chosen = (query: URLSearchParams, name: string, values: readonly string[]): string =>
  values.find((value) => value === query.get(name)) ?? '';

/** Without case, accents or punctuation: a keyboard's apostrophe is not the book's. */
const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/\p{P}/gu, ' ');

function wordsOf(card: BookCard): string {
  const { title, fullText, reflectionQuestion, chapterTitle, abilities } = card;
  const rules = abilities.flatMap(({ name, description }) => [name, description]);
  return plain([title, fullText, reflectionQuestion, chapterTitle, ...rules, ...themesOf(card)].join(' '));
}

export function cardsMatching({ cards, owned }: Grimoire, query: URLSearchParams): BookCard[] {
  const terms = plain(query.get('q') ?? '').match(/\S+/g) ?? [];
  const passes = (card: BookCard): boolean =>
    Object.entries(FILTERS).every(([name, { values, of }]) => {
      const value = chosen(query, name, values);
      return !value || of(card, owned.get(card.id)).includes(value);
    });
  const mentions = (card: BookCard): boolean => terms.every((term) => wordsOf(card).includes(term));
  const sort = SORTS[chosen(query, 'sort', Object.keys(SORTS))] ?? SORTS.page;
  return cards.all.filter((card) => passes(card) && mentions(card)).sort(sort);
}
