import { z } from 'zod';
import { endpoint } from '../endpoint';
import { count, id, instant, listOf, pageQuery } from '../fields';
import { aiLevel, battleMode } from './play';

const listedBattle = z.object({
  battleId: id,
  mode: battleMode,
  opponentName: z.string(),
  opponentAi: aiLevel.nullable(),
  startedAt: instant,
});

export const listFinishedBattles = endpoint({
  service: 'battles',
  name: 'listFinishedBattles',
  summary: 'Your finished battles, newest first',
  access: 'player',
  http: { method: 'GET', path: '/me/battles' },
  input: pageQuery,
  reply: listOf(
    listedBattle.extend({
      won: z.boolean(),
      victoryType: z.string().describe("The result's `by`; `draw` when nobody won."),
      ratingChange: z.number().int(),
      rounds: count,
      growth: count,
      opponentGrowth: count,
      endedAt: instant,
    }),
  ),
});

export const listActiveBattles = endpoint({
  service: 'battles',
  name: 'listActiveBattles',
  summary: 'Your battles in progress, newest first',
  access: 'player',
  http: { method: 'GET', path: '/me/battles/active' },
  input: pageQuery,
  reply: listOf(listedBattle),
});

export const describeBattle = endpoint({
  service: 'battles',
  name: 'describeBattle',
  summary: 'Whom you play in a battle',
  access: 'player',
  http: { method: 'GET', path: '/battles/:id/about' },
  input: z.object({ id }),
  reply: listedBattle,
});
