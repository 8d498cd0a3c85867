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
    description: 'Play the biggest card you can afford, answer its question, and be first to 100 growth.',
    way: 'enlightenment',
    primaryThemes: ['time', 'fulfillment', 'hope'],
    cardIds: /* @__PURE__ */ eachCopy({
      'the-pantry-door': 3,
      'not-otherwise-listed': 3,
      'second-post': 3,
      'wear-and-tear': 3,
      'lot-forty': 3,
      'the-man-with-the-paint': 3,
      'rules-of-this-book': 3,
      'the-bishop': 3,
      'the-snail': 3,
      'surgery-hours': 3,
    }),
  },
  {
    key: 'the-whole-village',
    name: 'The Whole Village',
    description: 'Call at every door: choose the cards that bring new themes, until you have played all 12.',
    way: 'wisdom',
    primaryThemes: ['equality', 'freedom', 'transcendence'],
    cardIds: /* @__PURE__ */ eachCopy({
      'livestock-other': 3,
      'a-letter-from-the-city': 3,
      'directions-to-ammerfoot': 2,
      'lot-forty': 3,
      'trial-dam': 3,
      'the-burnt-one': 3,
      'the-ladder-corrected': 3,
      'the-snail': 3,
      glad: 3,
      'form-nine': 3,
      'lesson-one': 1,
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
      'one-pear-tree-old': 3,
      'the-snail': 3,
      'the-banner': 3,
      'the-ladder': 3,
      'the-burnt-one': 3,
      'the-ladder-corrected': 3,
      'marching-song': 3,
      'surgery-hours': 3,
      'minutes-of-the-meeting': 3,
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
