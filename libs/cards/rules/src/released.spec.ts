import type { Battle } from './battle';
import type { CardStats } from './card';
import type { BattleCommand } from './commands';
import { decide } from './decide';
import type { BattleEvent } from './events';
import { evolve } from './evolve';
import { logFor } from './log';
import { rulesetAt } from './rulesets/versions';
import { verifyShuffle } from './shuffle';
import { summarise } from './summary';
import recording from './vectors/battle-1.json';
import pinnedRuleset from './vectors/ruleset-1.json';

// Stored battles depend on what these files pin. If one fails, add a version: never edit the files.
const moves = recording.moves as unknown as { command: BattleCommand; events: BattleEvent[] }[];
const events = moves.flatMap((move) => move.events);

it('keeps ruleset 1 as it was released', () => {
  // These two decide no battle, and `rating-rules` pins them.
  const { rating, queue, ...ofBattles } = pinnedRuleset;
  expect(rulesetAt(1)).toMatchObject(ofBattles);
});

it('replays a recorded battle with no rules at all', () => {
  const battle = events.reduce<Battle | null>(evolve, null)!;
  expect(summarise(battle)).toMatchObject(recording.summary);
  expect(verifyShuffle(battle.shuffle)).toBe(true);
  expect(logFor(events, 0).at(-1)).toEqual({ type: 'battleEnded', result: recording.summary.result });
});

it('decides a recorded battle as it did then', () => {
  const catalog = recording.catalog as CardStats[];
  const rules = { ruleset: rulesetAt(1), card: (id: string) => catalog.find((card) => card.id === id)! };
  let battle: Battle | null = null;
  for (const move of moves) {
    expect(decide(battle, move.command, rules)).toEqual({ ok: true, events: move.events });
    battle = move.events.reduce<Battle | null>(evolve, battle);
  }
});
