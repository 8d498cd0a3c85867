import { WAYS_TO_WIN } from '@parlor/card-rules';
import { z } from 'zod';
import { aiLevel } from '../battles/play';
import { theme } from '../collection/cards';
import { endpoint } from '../endpoint';
import { listOf, nothing } from '../fields';

const colour = z.string().regex(/^#[0-9A-F]{6}$/);

const face = z.object({
  skin: colour,
  hair: colour,
  clothes: colour,
  background: colour,
  hairStyle: z.enum(['tousled', 'plait', 'bald', 'bun']),
  eyes: z.enum(['wide', 'keen', 'smiling', 'closed']),
  mouth: z.enum(['grin', 'smirk', 'smile', 'calm']),
  feature: z.enum(['freckles', 'pencil', 'beard', 'spectacles']),
  emblem: theme.describe('The theme whose icon is their badge.'),
});

export const listOpponents = endpoint({
  service: 'opponents',
  name: 'listOpponents',
  summary: 'The AI opponents, weakest first',
  access: 'public',
  http: { method: 'GET', path: '/opponents' },
  input: nothing,
  reply: listOf(
    z.object({
      level: aiLevel.describe('Pass it as `opponent.ai` to start a battle.'),
      name: z.string(),
      title: z.string(),
      line: z.string().describe('Something they would say.'),
      face: face.describe('Enough to draw a portrait.'),
      decks: z
        .array(z.object({ key: z.string(), name: z.string(), way: z.enum(WAYS_TO_WIN) }))
        .describe('They pick one of these for each battle.'),
    }),
  ),
});
