import { createHash } from 'node:crypto';
import { CATALOG, type CatalogCard } from '@parlor/card-catalog';
import { dayNumber } from './calendar';

/** One fixed shuffle, walked for ever: any run of as many days as there are cards shows each once. */
const ROTA = CATALOG.cards
  .map((card) => ({ card, lot: createHash('sha256').update(card.id).digest('hex') }))
  .sort((a, b) => (a.lot < b.lot ? -1 : 1))
  .map(({ card }) => card);

export const cardOfTheDay = (date: string): CatalogCard =>
  ROTA.at(dayNumber(date) % ROTA.length) as CatalogCard;
