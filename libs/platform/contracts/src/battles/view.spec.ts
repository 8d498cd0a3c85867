import {
  decide,
  evolve,
  logFor,
  RULESET,
  SEATS,
  THEMES,
  TRIGGERS,
  viewFor,
  type Battle,
  type BattleCommand,
  type CardStats,
} from '@parlor/card-rules';
import { z } from 'zod';
import { action, battleView, logEntry } from './view';

const customCards = Array.from({ length: 20 }, (_, n): CardStats => ({
  id: `card-${n}`,
  type: n % 3 === 0 ? 'reflection' : 'custom',
  rarity: 'rare',
  primaryTheme: THEMES[n % 6]!,
  secondaryThemes: ['equality'],
  emotionalPower: 10,
  wisdomCost: 2,
  abilities: [{ trigger: TRIGGERS[n % 5]!, effect: 'gainWisdom', amount: 1 }],
}));

it('reads every view and log entry of a battle, and drops nothing', () => {
  const rules = { ruleset: RULESET, card: () => customCards[0]! };
  const deck = customCards.map((card) => card.id);
  let command: BattleCommand = {
    type: 'start',
    id: 'battle',
    seed: 'ab'.repeat(32),
    decks: [deck, deck],
    catalogVersion: 1,
    customCards,
    turnSeconds: 90,
    now: 0,
  };
  let battle: Battle | null = null;
  const entryTypes = new Set<string>();
  while (!battle?.result) {
    const decision = decide(battle, command, rules);
    if (!decision.ok) throw new Error(decision.detail);
    battle = decision.events.reduce<Battle | null>(evolve, battle)!;
    for (const seat of SEATS) {
      const view = viewFor(battle, seat, rules, 1);
      const log = logFor(decision.events, seat);
      expect(battleView.parse(view)).toEqual(view);
      expect(logEntry.array().parse(log)).toEqual(log);
      for (const entry of log) entryTypes.add(entry.type);
      if (seat === battle.currentSeat) command = { type: 'act', seat, action: view.legalActions[0]!, now: 0 };
    }
  }
  expect(entryTypes.size).toBe(9);
});

it.each([
  {},
  { type: 'cheat' },
  { type: 'playCard' },
  { type: 'playCard', instanceId: 7 },
  { type: 'playCard', instanceId: 'x'.repeat(65) },
  { type: 'answerReflection', instanceId: 'x', answer: 7 },
])('rejects the action %j', (malformed) => {
  expect(action.safeParse(malformed).success).toBe(false);
});

it.each(['input', 'output'] as const)('converts to JSON Schema as %s', (io) => {
  expect(z.toJSONSchema(battleView, { io }).required).toContain('legalActions');
  expect(JSON.stringify(z.toJSONSchema(logEntry, { io }))).toContain('opponentLoss');
  expect(JSON.stringify(z.toJSONSchema(action, { io }))).toContain('"maxLength":500');
});
