import { z } from 'zod';
import { cardId } from '../collection/cards';
import { endpoint } from '../endpoint';
import { commandId, id, instant, listOf, nothing, pageQuery } from '../fields';

export const listJournal = endpoint({
  service: 'battles',
  name: 'listJournal',
  summary: 'Your answers to reflection cards, newest first. Nobody else can read them',
  access: 'player',
  http: { method: 'GET', path: '/me/journal', ownerOnly: true },
  input: pageQuery,
  reply: listOf(z.object({ id, battleId: id, cardId, answer: z.string(), writtenAt: instant })),
});

export const deleteJournalEntry = endpoint({
  service: 'battles',
  name: 'deleteJournalEntry',
  summary: 'Erase one of your answers for good. Safe to repeat',
  access: 'player',
  http: { method: 'DELETE', path: '/me/journal/:id', ownerOnly: true },
  input: z.object({ id, commandId: commandId.optional() }),
  reply: nothing,
});
