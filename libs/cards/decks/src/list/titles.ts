import { distance } from 'fastest-levenshtein';
import type { CardPool, TitledCard } from '../card-pool';

/** Text without its case, accents, spaces and punctuation: what is left when two people type one title. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\p{N}]|\p{Lm}/gu, '');

const TYPING_SLIPS = 2;
const COMPARED_CHARACTERS = 80;

export class Titles {
  private readonly byKey = new Map<string, TitledCard>();
  private readonly titled: readonly { key: string; card: TitledCard }[];

  constructor(private readonly pool: CardPool) {
    this.titled = pool.cards.map((card) => ({ key: fold(card.title), card }));
    const byId = pool.cards.map((card) => ({ key: fold(card.id), card }));
    // The catalogue comes first, so a custom card cannot take over one of its titles.
    for (const { key, card } of [...this.titled, ...byId]) {
      if (key && !this.byKey.has(key)) this.byKey.set(key, card);
    }
  }

  /** The card with this id or title. */
  find(text: string): TitledCard | undefined {
    return this.pool.card(text.trim()) ?? this.byKey.get(fold(text));
  }

  nearest(text: string): TitledCard | undefined {
    const wanted = fold(text).slice(0, COMPARED_CHARACTERS);
    let best: { card: TitledCard; gap: number } | undefined;
    for (const { key, card } of this.titled) {
      const differing = distance(wanted, key) / Math.max(wanted.length, key.length, 1);
      // Half a title is a better clue than a short title that shares a few letters.
      const isPart =
        Math.min(wanted.length, key.length) > 3 && (key.includes(wanted) || wanted.includes(key));
      const gap = isPart ? differing / 2 : differing;
      if (!best || gap < best.gap) best = { card, gap };
    }
    return best?.card;
  }

  /** The card whose title this is, but for a slip or two. */
  misspelt(text: string): TitledCard | undefined {
    const wanted = fold(text);
    const isClose = (key: string): boolean =>
      Math.abs(key.length - wanted.length) <= TYPING_SLIPS && distance(wanted, key) <= TYPING_SLIPS;
    return this.titled.find(({ key }) => isClose(key))?.card;
  }
}
