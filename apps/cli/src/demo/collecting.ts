import { CATALOG } from '@parlor/card-catalog';
import { RULESET, THEMES } from '@parlor/card-rules';
import { activateDeck, createDeck, getSatchel, listCollection, openPack } from '@parlor/contracts';
import type { Visitor } from './visitor';

export async function openPacks(visitor: Visitor): Promise<void> {
  const { packs } = await visitor.call(getSatchel, {});
  for (let opened = 0; opened < packs; opened++) await visitor.call(openPack, {});
}

/** Of the cards that they own, leaning to one theme. */
export async function buildDeck(visitor: Visitor): Promise<void> {
  const theme = THEMES[visitor.upTo(THEMES.length - 1)];
  const liking = (cardId: string): number =>
    Number(CATALOG.card(cardId)?.primaryTheme === theme) + visitor.random();
  const { items } = await visitor.call(listCollection, {});
  const cardIds = items
    .flatMap(({ cardId, copies }) =>
      Array.from({ length: copies }, () => ({ cardId, liked: liking(cardId) })),
    )
    .sort((one, other) => other.liked - one.liked)
    .slice(0, RULESET.deck.min)
    .map(({ cardId }) => cardId);
  const { id } = await visitor.call(createDeck, { name: `Mostly ${theme}`, cardIds });
  await visitor.call(activateDeck, { id });
}
