import { z } from 'zod';
import { action } from '../battles/view';
import { endpoint } from '../endpoint';
import { commandId, count, id, nothing } from '../fields';
import { publishedEvent } from '../published-event';

const MAX_TUTORIAL_ACTIONS = 50;

export const getTutorial = endpoint({
  service: 'collection',
  name: 'getTutorial',
  summary: 'Whether you have finished the tutorial',
  access: 'player',
  http: { method: 'GET', path: '/tutorial' },
  input: nothing,
  reply: z.object({ finished: z.boolean() }),
});

export const finishTutorial = endpoint({
  service: 'collection',
  name: 'finishTutorial',
  summary: 'Claim the tutorial’s reward: 422 unless these actions win its battle',
  access: 'player',
  http: { method: 'POST', path: '/tutorial/finish', rateLimit: { requests: 10, seconds: 60 } },
  input: z.object({
    actions: z.array(action).max(MAX_TUTORIAL_ACTIONS).readonly().describe('Yours alone, in order.'),
    commandId: commandId.optional(),
  }),
  reply: z.object({ packsEarned: count.describe('0 if you had finished it before.') }),
});

export const tutorialFinished = publishedEvent({
  source: 'collection',
  type: 'tutorial.finished',
  version: 1,
  data: z.object({ playerId: id }),
});
