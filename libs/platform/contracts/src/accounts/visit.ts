import { z } from 'zod';
import { endpoint } from '../endpoint';
import { id, nothing } from '../fields';

export const whoAmI = endpoint({
  service: 'gateway',
  name: 'whoAmI',
  summary: 'Whose token this is, or null: a page cannot read its own cookie',
  access: 'public',
  http: { method: 'GET', path: '/auth/whoami' },
  input: nothing,
  reply: z.object({ playerId: id.nullable() }),
});
