import { z } from 'zod';
import { endpoint } from '../endpoint';
import { instant, listOf, nothing } from '../fields';
import { card } from './cards';

export const CUSTOM_CARD_PREFIX = 'custom-';

/** No card of the catalogue has such an id. */
export const isCustomCardId = (cardId: string): boolean => cardId.startsWith(CUSTOM_CARD_PREFIX);

export const composer = z
  .enum(['offline', 'model'])
  .describe("`offline` sets the player's own words as the card; `model` has a language model write it.");
export type Composer = z.infer<typeof composer>;

export const customCard = card.extend({
  composer,
  createdAt: instant,
  erased: z.boolean().describe('Its owner deleted it: the numbers remain, and the words are stand-ins.'),
});
export type CustomCard = z.infer<typeof customCard>;

export const listCustomCards = endpoint({
  service: 'collection',
  name: 'listCustomCards',
  summary: 'The custom cards that you own, one copy of each, newest first, on one page',
  access: 'player',
  http: { method: 'GET', path: '/custom-cards' },
  input: nothing,
  reply: listOf(customCard),
});
