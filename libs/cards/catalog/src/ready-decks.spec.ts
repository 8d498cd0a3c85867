import { copyLimit, RULESET } from '@parlor/card-rules';
import { CATALOG } from './catalog';
import { READY_DECKS, STARTER_COLLECTION, type ReadyDeck } from './ready-decks';

const copiesIn = (deck: ReadyDeck, cardId: string) => deck.cardIds.filter((id) => id === cardId).length;

it('has one deck for each way to win, starting with the plainest', () => {
  expect(READY_DECKS.map(({ way }) => way)).toEqual(['enlightenment', 'wisdom', 'resonance']);
  expect(READY_DECKS[0].cardIds).toHaveLength(RULESET.deck.recommended);
});

describe.each(READY_DECKS)('$name', (deck) => {
  it('has a legal number of catalogue cards, within the copy limits', () => {
    expect(deck.cardIds.length).toBeGreaterThanOrEqual(RULESET.deck.min);
    expect(deck.cardIds.length).toBeLessThanOrEqual(RULESET.deck.max);
    const illegal = deck.cardIds.filter((id) => {
      const card = CATALOG.card(id);
      return !card || copiesIn(deck, id) > copyLimit(card, RULESET);
    });
    expect(illegal).toEqual([]);
  });

  it('declares up to three themes that its cards have', () => {
    const themes = deck.cardIds.map((id) => CATALOG.card(id)?.primaryTheme);
    expect(themes).toEqual(expect.arrayContaining([...deck.primaryThemes]));
    expect(deck.primaryThemes.length).toBeLessThanOrEqual(RULESET.deck.maxPrimaryThemes);
  });
});

describe('the starter collection', () => {
  const owned = new Map(STARTER_COLLECTION.map(({ cardId, copies }) => [cardId, copies]));

  it('covers every ready deck', () => {
    const short = READY_DECKS.flatMap((deck) =>
      deck.cardIds.filter((id) => copiesIn(deck, id) > (owned.get(id) ?? 0)),
    );
    expect(short).toEqual([]);
  });

  it('holds no copy that no deck uses', () => {
    const spare = STARTER_COLLECTION.filter(({ cardId, copies }) =>
      READY_DECKS.every((deck) => copiesIn(deck, cardId) < copies),
    );
    expect(spare).toEqual([]);
  });

  it('leaves two thirds of the set to be found in packs', () => {
    expect(STARTER_COLLECTION.length).toBeLessThan(CATALOG.cards.length / 3);
  });
});
