import { replayFormat } from '@parlor/card-replay';
import { z } from 'zod';
import { cardId } from '../collection/cards';
import { endpoint } from '../endpoint';
import { id } from '../fields';

export const getReplay = endpoint({
  service: 'battles',
  name: 'getReplay',
  summary: 'Every move of a finished battle, with both hands open: 404 until it has ended',
  access: 'public',
  http: { method: 'GET', path: '/battles/:id/replay' },
  input: z.object({ id }),
  reply: replayFormat,
});

export const sawCardPlayed = endpoint({
  service: 'battles',
  name: 'sawCardPlayed',
  summary:
    'Whether a card was played in a battle that the caller may see: from a seat, live or in its replay',
  access: 'public',
  input: z.object({ id, cardId }),
  reply: z.object({ played: z.boolean() }),
});
