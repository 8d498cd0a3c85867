import { withCustomCards, type Battle } from './battle';
import type { Action } from './commands';
import type { Rules } from './ruleset';
import type { Seat } from './seat';

/** Every action that `decide` accepts from this seat now. */
export function legalActions(battle: Battle, seat: Seat, rules: Rules): Action[] {
  if (battle.status === 'ended') return [];
  if (battle.currentSeat !== seat) return [{ type: 'surrender' }];
  const battleRules = withCustomCards(rules, battle.customCards);
  const player = battle.players[seat];
  const actions: Action[] = [];
  for (const { instanceId, cardId } of player.hand) {
    if (battleRules.card(cardId).wisdomCost <= player.wisdom) actions.push({ type: 'playCard', instanceId });
  }
  for (const instanceId of player.openQuestions) actions.push({ type: 'answerReflection', instanceId });
  if (!player.discardedThisTurn) {
    for (const { instanceId } of player.hand) actions.push({ type: 'discardCard', instanceId });
  }
  if (!player.releasedThisTurn) {
    for (const { instanceId } of player.inPlay) actions.push({ type: 'activateAbility', instanceId });
  }
  actions.push({ type: 'endTurn' }, { type: 'surrender' });
  return actions;
}
