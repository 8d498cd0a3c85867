import { fireAbilities, totalOf } from './abilities';
import { findCard, instanceOf, type Battle, type InstanceId, type TableCard } from './battle';
import type { Trigger } from './card';
import { accept, CARD_NOT_IN_HAND, notEnoughWisdom, refuse, type Decision } from './decision';
import { drawCards } from './drawing';
import type { AbilitiesFired } from './events';
import type { Bounds, Rules } from './ruleset';
import { familiarThemesOf, scoreCard } from './scoring';
import { otherSeat } from './seat';

/** Fires a card of the seat to move. A card that fires from the hand has left it before anything is drawn. */
export function fireCard(
  battle: Battle,
  card: TableCard,
  triggers: readonly Trigger[],
  rules: Rules,
): AbilitiesFired {
  const seat = battle.currentSeat;
  const { wisdom, deck, hand } = battle.players[seat];
  const circumstances = { wisdom, deckCount: deck.length, familiarThemes: card.familiarThemes };
  const abilities = fireAbilities(rules.card(card.cardId), triggers, circumstances, rules.ruleset);
  const handCount = hand.length - (findCard(hand, card.instanceId) ? 1 : 0);
  const draws = drawCards(deck, totalOf(abilities, 'cards'), handCount, rules.ruleset);
  return { seat, card: instanceOf(card), abilities, draws };
}

export function decidePlay(battle: Battle, instanceId: InstanceId, rules: Rules): Decision {
  const seat = battle.currentSeat;
  const player = battle.players[seat];
  const card = findCard(player.hand, instanceId);
  if (!card) return CARD_NOT_IN_HAND;
  const stats = rules.card(card.cardId);
  if (stats.wisdomCost > player.wisdom) return notEnoughWisdom(stats.wisdomCost, player.wisdom);
  const score = scoreCard(stats, player, player.deck.length, battle.players[otherSeat(seat)], rules);
  return accept({
    type: 'CardPlayed',
    seat,
    card,
    cost: stats.wisdomCost,
    score,
    draws: drawCards(player.deck, totalOf(score.abilities, 'cards'), player.hand.length - 1, rules.ruleset),
    familiarThemes: familiarThemesOf(stats, player),
    opensQuestion: stats.type === 'reflection',
  });
}

function isAnswer(answer: string, { min, max }: Bounds): boolean {
  // A character takes at most two UTF-16 units, so a huge answer is refused without being read.
  if (answer.length > max * 2) return false;
  return [...answer.trim()].length >= min && [...answer].length <= max;
}

export function decideAnswer(
  battle: Battle,
  instanceId: InstanceId,
  answer: string | undefined,
  rules: Rules,
): Decision {
  const { openQuestions, playedThisTurn } = battle.players[battle.currentSeat];
  const card = findCard(playedThisTurn, instanceId);
  if (!card || !openQuestions.includes(instanceId)) {
    return refuse(
      'no_open_question',
      'Only a reflection card that you played this turn can be answered, and only once.',
    );
  }
  const length = rules.ruleset.answerLength;
  if (answer !== undefined && !isAnswer(answer, length)) {
    return refuse(
      'invalid_answer',
      `An answer has ${length.min} to ${length.max} characters, and not only spaces.`,
    );
  }
  return accept({ type: 'ReflectionAnswered', ...fireCard(battle, card, ['reflection'], rules) });
}

export function decideDiscard(battle: Battle, instanceId: InstanceId, rules: Rules): Decision {
  const player = battle.players[battle.currentSeat];
  const card = findCard(player.hand, instanceId);
  if (!card) return CARD_NOT_IN_HAND;
  if (player.discardedThisTurn) return refuse('already_discarded', 'You may discard only once a turn.');
  const familiarThemes = familiarThemesOf(rules.card(card.cardId), player);
  return accept({
    type: 'CardDiscarded',
    ...fireCard(battle, { ...card, familiarThemes }, ['onDiscard'], rules),
  });
}

export function decideRelease(battle: Battle, instanceId: InstanceId, rules: Rules): Decision {
  const { inPlay, playedThisTurn, releasedThisTurn } = battle.players[battle.currentSeat];
  if (findCard(playedThisTurn, instanceId)) {
    return refuse('card_played_this_turn', 'Only a card in play since an earlier turn can be released.');
  }
  const card = findCard(inPlay, instanceId);
  if (!card) return refuse('card_not_in_play', 'That card is not among your cards in play.');
  if (releasedThisTurn) return refuse('already_released', 'You may release only one card a turn.');
  const firings = new Array<Trigger>(rules.ruleset.effects.releaseFirings).fill('passive');
  return accept({ type: 'CardReleased', ...fireCard(battle, card, firings, rules) });
}
