import { CATALOG, type CatalogCard } from '@parlor/card-catalog';
import { Problem } from '@parlor/contracts';

export function knownCard(cardId: string): CatalogCard {
  const card = CATALOG.card(cardId);
  if (!card) throw new Problem(404, 'card_not_found', `No card has the id ${JSON.stringify(cardId)}.`);
  return card;
}
