import type { Theme } from '@parlor/card-rules';

export interface ReadyDeck {
  readonly key: string;
  readonly name: string;
  readonly description: string;
  readonly way: 'enlightenment' | 'wisdom' | 'resonance';
  readonly primaryThemes: readonly Theme[];
  /** One id for each copy. */
  readonly cardIds: readonly string[];
}

interface OwnedCopies {
  readonly cardId: string;
  readonly copies: number;
}

/** One deck for each way to win. The first is the starter deck. */
export const READY_DECKS: readonly [ReadyDeck, ReadyDeck, ReadyDeck] = [
  {
    key: 'the-long-climb',
    name: 'The Long Climb',
    description: 'Save up for big cards, answer their questions, and be first to 100 growth.',
    way: 'enlightenment',
    primaryThemes: ['time', 'fulfillment', 'hope'],
    cardIds: /* @__PURE__ */ eachCopy({
      'the-pantry-door': 2,
      'not-otherwise-listed': 2,
      'the-last-time': 1,
      'wear-and-tear': 3,
      'gauge-readings': 3,
      'second-post': 2,
      'the-seed-catalogue': 2,
      'the-good-plates': 1,
      'lot-forty': 3,
      'the-man-with-the-paint': 2,
      'bright-squares': 2,
      dictated: 1,
      'not-a-disgrace': 1,
      rain: 1,
      returned: 1,
      delivered: 1,
      'rules-of-this-book': 2,
    }),
  },
  {
    key: 'the-whole-village',
    name: 'The Whole Village',
    description: 'Call at every door: choose the cards that bring new themes, until you have played all 12.',
    way: 'wisdom',
    primaryThemes: ['confidence', 'passion', 'transcendence'],
    cardIds: /* @__PURE__ */ eachCopy({
      'how-to-move-a-wardrobe': 3,
      'the-date-stamp': 3,
      'naming-the-streets': 1,
      'any-just-cause': 3,
      'row-f': 3,
      'bright-squares': 3,
      'sitting-down-to-it': 3,
      'tea-for-the-diggers': 2,
      'shooting-stars': 3,
      'the-ammer-speaks': 2,
      'vinegar-court-again': 1,
      'one-over': 1,
      rain: 1,
      'not-a-disgrace': 1,
    }),
  },
  {
    key: 'call-and-answer',
    name: 'Call and Answer',
    description:
      'Follow Hope with Healing or Passion, then Hope again, until you have made 5 perfect combos.',
    way: 'resonance',
    primaryThemes: ['hope', 'healing', 'passion'],
    cardIds: /* @__PURE__ */ eachCopy({
      'the-bishop': 3,
      stowaways: 3,
      reprieve: 3,
      'evensong-no-roof': 2,
      'one-pear-tree-old': 2,
      rain: 1,
      delivered: 1,
      'the-burnt-one': 3,
      'the-ladder': 3,
      'the-worst-of-it': 3,
      'twenty-two-rungs': 1,
      'ada-goes-first': 2,
      'sitting-down-to-it': 3,
    }),
  },
];

/** Just enough to play each ready deck. Decks share copies, so a card is owned as often as any one holds it. */
export const STARTER_COLLECTION: readonly OwnedCopies[] = /* @__PURE__ */ copiesNeededFor(READY_DECKS);

function eachCopy(copiesById: Readonly<Record<string, number>>): string[] {
  return Object.entries(copiesById).flatMap(([id, copies]) => Array<string>(copies).fill(id));
}

function copiesNeededFor(decks: readonly ReadyDeck[]): OwnedCopies[] {
  return [...new Set(decks.flatMap((deck) => deck.cardIds))].map((cardId) => ({
    cardId,
    copies: Math.max(...decks.map((deck) => deck.cardIds.filter((id) => id === cardId).length)),
  }));
}
