import { hasTrigger } from './abilities';
import type { Battle, TableCard } from './battle';
import { fireCard } from './card-actions';
import { freshClock } from './clock';
import { drawCards } from './drawing';
import type { BattleEvent, TurnStarted } from './events';
import { evolve } from './evolve';
import type { Rules, Ruleset } from './ruleset';
import type { Seat } from './seat';
import { resultAfterRound } from './victory';

export function startTurn(
  battle: Battle,
  seat: Seat,
  round: number,
  now: number,
  ruleset: Ruleset,
): TurnStarted {
  const { wisdom, deck, hand } = battle.players[seat];
  const { at, deadline } = freshClock(battle, now, ruleset);
  return {
    type: 'TurnStarted',
    seat,
    round,
    wisdom: round === 1 ? 0 : Math.min(ruleset.wisdom.perTurn, ruleset.wisdom.max - wisdom),
    draws: drawCards(deck, 1, hand.length, ruleset),
    at,
    deadline,
  };
}

function afterTurn(battle: Battle, now: number, ruleset: Ruleset): BattleEvent {
  if (battle.currentSeat === 0) return startTurn(battle, 1, battle.round, now, ruleset);
  const result = resultAfterRound(battle.round, battle.players, ruleset);
  return result
    ? { type: 'BattleEnded', result, at: now }
    : startTurn(battle, 0, battle.round + 1, now, ruleset);
}

/** The Growth phase, and then the next turn or the end of the battle. */
export function endTurn(battle: Battle, timedOut: boolean, now: number, rules: Rules): BattleEvent[] {
  const seat = battle.currentSeat;
  const { inPlay, playedThisTurn } = battle.players[seat];
  const staying: TableCard[] = playedThisTurn.filter(({ cardId }) =>
    hasTrigger(rules.card(cardId), 'passive'),
  );
  const events: BattleEvent[] = [];
  let grown = battle;
  for (const card of [...inPlay, ...staying]) {
    const passive: BattleEvent = { type: 'PassiveFired', ...fireCard(grown, card, ['passive'], rules) };
    events.push(passive);
    grown = evolve(grown, passive);
  }
  events.push(
    { type: 'TurnEnded', seat, timedOut, staying: staying.map((card) => card.instanceId) },
    afterTurn(grown, now, rules.ruleset),
  );
  return events;
}
