import { ENDINGS, RARITIES } from '@parlor/card-rules';
import { z } from 'zod';
import { battleMode } from '../battles/modes';
import { aiLevel } from '../battles/play';
import { cardId, theme } from '../collection/cards';
import { endpoint } from '../endpoint';
import { count } from '../fields';
import { analyticsReport, dayRange, outlier, proportion } from './report';

/** `people` is every mode but `ai`. */
export const BALANCE_MODES = ['all', 'people', ...battleMode.options] as const;

const rarity = z.enum(RARITIES);

export const getBalanceReport = endpoint({
  service: 'analytics',
  name: 'getBalanceReport',
  summary: 'How battles end and who wins them, by seat, AI level, theme and card; and real drop rates',
  access: 'admin',
  http: { method: 'GET', path: '/admin/analytics/balance' },
  input: dayRange.extend({
    catalogVersion: z.coerce.number<number>().int().min(1).optional().describe('By default, the newest.'),
    mode: z.enum(BALANCE_MODES).default('all'),
  }),
  reply: analyticsReport.extend({
    catalogVersion: count,
    mode: z.enum(BALANCE_MODES),
    battles: count,
    endings: z.array(z.object({ by: z.enum(ENDINGS).exclude(['aborted']), share: proportion })),
    length: z.object({
      meanRounds: z.number().nullable(),
      medianRounds: count.nullable(),
      rounds: z.array(z.object({ rounds: count, battles: count })).describe('From 1 to the longest seen.'),
    }),
    firstSeat: z.object({ wins: proportion, outlier }),
    aiLevels: z.array(z.object({ level: aiLevel, playerWins: proportion, aiWins: count, draws: count })),
    themes: z
      .array(z.object({ theme, against: theme, wins: proportion, outlier }))
      .describe('Every ordered pair of two different themes.'),
    cardBaseline: z.number().nullable().describe('The win rate that cards are compared with.'),
    cards: z.array(
      z.object({
        cardId,
        title: z.string(),
        rarity,
        theme,
        playRate: proportion,
        winRate: proportion,
        outlier,
      }),
    ),
    packsOpened: count,
    drops: z
      .array(z.object({ rarity, stated: z.number(), real: proportion, outlier }))
      .describe('Of the packs opened in the range, whatever the mode and the catalogue version.'),
  }),
});
