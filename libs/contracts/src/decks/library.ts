import { z } from 'zod';
import { cardId, cardStats, theme } from '../collection/cards';
import { endpoint } from '../endpoint';
import { count, id, listOf, nothing } from '../fields';

export const deck = z.object({
  id,
  name: z.string(),
  cardIds: z.array(cardId),
  primaryThemes: z.array(theme),
  active: z.boolean(),
  winCount: count,
  lossCount: count,
});

export const listDecks = endpoint({
  service: 'decks',
  name: 'listDecks',
  summary: 'Your decks, on one page',
  access: 'player',
  http: { method: 'GET', path: '/decks' },
  input: nothing,
  reply: listOf(deck),
});

export const grantStarterDecks = endpoint({
  service: 'decks',
  name: 'grantStarterDecks',
  summary: 'Give a player the ready-made decks, once',
  access: 'player',
  input: nothing,
  reply: nothing,
});

export const getDeckForBattle = endpoint({
  service: 'decks',
  name: 'getDeckForBattle',
  summary: 'A deck that is fit to play: the one named, or else the active one',
  access: 'player',
  input: z.object({ deckId: id.optional() }),
  reply: z.object({ deckId: id, cardIds: z.array(cardId), customCards: z.array(cardStats) }),
});
