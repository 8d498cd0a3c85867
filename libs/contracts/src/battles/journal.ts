import { z } from 'zod';
import { cardId } from '../collection/cards';
import { endpoint } from '../endpoint';
import { id, instant, listOf, pageQuery } from '../fields';

export const listJournal = endpoint({
  service: 'battles',
  name: 'listJournal',
  summary: 'Your answers to reflection cards, newest first. Nobody else can read them',
  access: 'player',
  http: { method: 'GET', path: '/me/journal' },
  input: pageQuery,
  reply: listOf(z.object({ id, battleId: id, cardId, answer: z.string(), writtenAt: instant })),
});
