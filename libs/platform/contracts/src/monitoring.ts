import { z } from 'zod';
import { queueMode } from './matchmaking/queue';
import { endpoint, SERVICES } from './endpoint';
import { count, instant, nothing } from './fields';

const seconds = z.number().min(0);

const queueFigures = z.object({
  mode: queueMode,
  waiting: count,
  medianWaitSeconds: seconds.describe('Of those waiting now; 0 if nobody is.'),
  longestWaitSeconds: seconds,
});

export const getLiveFigures = endpoint({
  service: 'gateway',
  name: 'getLiveFigures',
  summary: 'What is going on now. A figure is null while the service that knows it is down',
  access: 'admin',
  http: { method: 'GET', path: '/admin/live' },
  input: nothing,
  reply: z.object({
    at: instant,
    playersOnline: count
      .nullable()
      .describe('Players with a socket on any gateway, each once. Past 8,192, an estimate within about 3%.'),
    sockets: count.nullable(),
    battles: count.nullable().describe('Begun and not ended, in every mode.'),
    movesPerSecond: z.number().min(0).nullable().describe("Over the last ten seconds, the AI's included."),
    queues: z.array(queueFigures).nullable(),
  }),
});

const replica = z.object({
  id: z.string(),
  host: z.string(),
  startedAt: instant,
  memoryBytes: count.describe('Of its process, which in solo mode all services share.'),
});

const backlog = z.object({
  outboxDepth: count.describe('Events committed and not yet on the bus.'),
  consumerLag: count.describe('Events on the bus that this service has not finished with.'),
  catchingUp: count.describe('Types of event that it has missed some of, and is fetching from logs.'),
  parked: count,
});

export const getSystemStatus = endpoint({
  service: 'gateway',
  name: 'getSystemStatus',
  summary: "Each service's replicas, and the events that wait for it",
  access: 'admin',
  http: { method: 'GET', path: '/admin/system' },
  input: nothing,
  reply: z.object({
    at: instant,
    services: z.array(
      z.object({
        name: z.enum(SERVICES),
        status: z
          .enum(['up', 'degraded', 'down'])
          .describe('Down: no replica answers. Degraded: one does, but cannot read its database or the bus.'),
        replicas: z.array(replica),
        backlog: backlog
          .nullable()
          .describe('Null unless it is up, and for the gateway, which keeps no log.'),
      }),
    ),
  }),
});

export const getBacklog = endpoint({
  service: 'gateway',
  name: 'getBacklog',
  summary: 'The events that wait for a service. Each answers for itself',
  access: 'admin',
  input: nothing,
  reply: backlog,
});

export const countLiveBattles = endpoint({
  service: 'battles',
  name: 'countLiveBattles',
  summary: 'How many battles have begun and not ended',
  access: 'admin',
  input: nothing,
  reply: z.object({ battles: count }),
});

export const measureQueues = endpoint({
  service: 'matchmaking',
  name: 'measureQueues',
  summary: 'How many wait in each queue, and for how long',
  access: 'admin',
  input: nothing,
  reply: z.object({ queues: z.array(queueFigures) }),
});
