import { z } from 'zod';
import { cardStats } from '../collection/cards';
import { endpoint } from '../endpoint';
import { id } from '../fields';
import { action, battleView } from './view';

const cardIds = z.array(z.string()).readonly();

const position = z.object({
  view: battleView,
  piles: z.object({
    deck: cardIds.describe('The cards left in your deck, sorted by id.'),
    discards: z.tuple([cardIds, cardIds]).readonly().describe("Each seat's discard pile, oldest first."),
    customCards: z.array(cardStats).readonly().describe('The custom cards in `deck`.'),
  }),
});

export const getPosition = endpoint({
  service: 'battles',
  name: 'getPosition',
  summary: 'Your view of a battle, with what is left in your deck and both discard piles',
  access: 'player',
  http: { method: 'GET', path: '/battles/:id/position' },
  input: z.object({ id }),
  reply: position,
  affinity: 'id',
});

export const recollectBattle = endpoint({
  service: 'battles',
  name: 'recollectBattle',
  summary: 'What one player saw and did in each turn of a finished battle',
  access: 'player',
  input: z.object({ id }),
  reply: z.object({
    moments: z
      .array(position.extend({ startsTurn: z.boolean(), actions: z.array(action).readonly() }))
      .readonly(),
    customCards: z.array(cardStats).readonly(),
    score: z.number(),
  }),
});
