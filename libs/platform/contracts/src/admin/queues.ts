import { z } from 'zod';
import { endpoint } from '../endpoint';
import { count, instant, line, nothing } from '../fields';
import { queueMode } from '../matchmaking/queue';
import { actionInput } from './action';

export const MAX_PAUSE_MESSAGE_LENGTH = 200;

export const queuePause = z
  .object({ since: instant, message: z.string().nullable() })
  .nullable()
  .describe('Null while the queues are open.');
export type QueuePause = z.infer<typeof queuePause>;

export const getQueuePause = endpoint({
  service: 'matchmaking',
  name: 'getQueuePause',
  summary: 'Whether the queues are paused for maintenance',
  access: 'public',
  http: { method: 'GET', path: '/queue/pause' },
  input: nothing,
  reply: z.object({ pause: queuePause }),
});

export const inspectQueues = endpoint({
  service: 'matchmaking',
  name: 'inspectQueues',
  summary: 'Whether the queues are paused, and how many wait in each',
  access: 'admin',
  http: { method: 'GET', path: '/admin/queues' },
  input: nothing,
  reply: z.object({ pause: queuePause, waiting: z.record(queueMode, count) }),
});

export const pauseQueues = endpoint({
  service: 'matchmaking',
  name: 'pauseQueues',
  summary: 'Stop pairing, and refuse new tickets. Those who wait keep their places, and battles go on',
  access: 'admin',
  http: { method: 'POST', path: '/admin/queues/pause' },
  input: actionInput.extend({
    message: line(MAX_PAUSE_MESSAGE_LENGTH).optional().describe('Shown to players.'),
  }),
  reply: nothing,
});

export const resumeQueues = endpoint({
  service: 'matchmaking',
  name: 'resumeQueues',
  summary: 'Open the queues again',
  access: 'admin',
  http: { method: 'POST', path: '/admin/queues/resume' },
  input: actionInput,
  reply: nothing,
});
