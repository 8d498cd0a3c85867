import { z } from 'zod';
import { endpoint } from '../endpoint';
import { count, listOf, nothing } from '../fields';
import { cardId } from './cards';

export const ownedCard = z.object({
  cardId,
  copies: count,
  playCount: count,
  winCount: count,
  mastered: z.boolean(),
});

export const listCollection = endpoint({
  service: 'collection',
  name: 'listCollection',
  summary: 'The cards that you own, on one page',
  access: 'player',
  http: { method: 'GET', path: '/collection' },
  input: nothing,
  reply: listOf(ownedCard),
});

export const grantStarterCards = endpoint({
  service: 'collection',
  name: 'grantStarterCards',
  summary: 'Give a player the starter collection, once',
  access: 'player',
  input: nothing,
  reply: nothing,
});
