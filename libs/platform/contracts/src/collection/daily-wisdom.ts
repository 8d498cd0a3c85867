import { z } from 'zod';
import { endpoint } from '../endpoint';
import { card } from './cards';

export const getDailyWisdom = endpoint({
  service: 'collection',
  name: 'getDailyWisdom',
  summary: 'The card of a calendar date, the same for everyone',
  access: 'public',
  http: { method: 'GET', path: '/daily-wisdom' },
  input: z.object({
    date: z.iso
      .date('Must be a date such as 2027-01-31')
      .optional()
      .describe('The date where you are. By default, today in UTC.'),
  }),
  reply: z.object({ date: z.iso.date(), card }),
});
