import { positionFor, type Action, type Battle } from '@parlor/card-rules';
import { bestAction, recollect, reviewBattle } from '../index';
import { anyAction, recordBattle, rules } from '../testing/battles';
import * as made from '../testing/positions';
import type { Moment } from './moments';

const skilled = (battle: Battle) => bestAction(positionFor(battle, battle.currentSeat, rules, 0).view, rules);

function reviewOfTurn(battle: Battle, actions: unknown[]) {
  const moment: Moment = {
    ...positionFor(battle, 1, made.rules, 7),
    startsTurn: true,
    actions: actions as Action[],
  };
  return reviewBattle({ moments: [moment], customCards: [], score: 0 }, made.rules);
}

describe('a last turn with a win in hand', () => {
  const [small, question] = [
    made.aCard(10, 5),
    made.aCard(10, 5, { type: 'reflection', ...made.paysOn('reflection') }),
  ];
  const battle = made.position({ growth: 80, hand: [small, question] }, { growth: 105 });
  const [play, answer] = [made.action('playCard', question), made.action('answerReflection', question)];
  const better = {
    steps: ['playCard', 'answerReflection'].map((type) => ({ type, cardId: question.cardId })),
    winningChance: 1,
  };

  it.each([
    ['the wrong card', small],
    ['a question left unanswered', question],
  ])('shows %s beside the winning line', (_, card) => {
    const played = { steps: [{ type: 'playCard', cardId: card.cardId }], winningChance: 0 };
    expect(reviewOfTurn(battle, [made.action('playCard', card), made.endTurn]).keyTurns).toEqual([
      { round: 1, version: 7, played, better },
    ]);
  });

  it('finds no fault with the winning line, nor with a turn cut short by surrender', () => {
    expect(reviewOfTurn(battle, [play, answer, made.endTurn])).toMatchObject({
      chances: [{ winningChance: 1 }],
      keyTurns: [],
    });
    expect(reviewOfTurn(battle, []).keyTurns).toEqual([]);
  });
});

it('does not blame a player for a card that they could not see', () => {
  const [drawer, winner] = [
    made.aCard(10, 2, { abilities: [{ trigger: 'onPlay', effect: 'drawCard' }] }),
    made.aCard(60, 3),
  ];
  const [safe, blanks] = [made.aCard(20, 5), Array.from({ length: 19 }, () => made.aCard(10, 5))];
  // Drawing would have won for certain, as the deck lay. Unseen, it was one chance in 20.
  const battle = made.position(
    { growth: 60, hand: [drawer, safe], deck: [winner, ...blanks] },
    { growth: 100 },
  );
  expect(
    reviewOfTurn(battle, [made.action('playCard', safe), made.endTurn]).chances[0]!.winningChance,
  ).toBeLessThan(0.1);
});

it('charts the decline of a player who only passes, and always the same way', () => {
  const steps = recordBattle(3, 'ready', (battle) =>
    battle.currentSeat === 0 ? { type: 'endTurn' } : skilled(battle),
  );
  const review = reviewBattle(recollect(steps, 0, rules), rules);
  expect(review.chances).toHaveLength(2 * steps.at(-1)!.battle.round);
  expect(review.chances[0]!.winningChance).toBeGreaterThan(0.2);
  expect([review.chances.at(-1)!.winningChance, review.score]).toEqual([0, 0]);
  expect(review.keyTurns[0]).toMatchObject({
    played: { steps: [] },
    better: { steps: expect.arrayContaining([expect.anything()]) },
  });
  expect(reviewBattle(recollect(steps, 0, rules), rules)).toEqual(review);
});

it('reviews long battles of wild cards, from a record that stays small', () => {
  for (let game = 0; game < 4; game++) {
    const steps = recordBattle(game, 'wild', (battle, random) => anyAction(battle, random, game / 3.2));
    const recollection = recollect(steps, 1, rules);
    expect(JSON.stringify(recollection).length).toBeLessThan(400_000);
    expect(recollection.moments.every(({ view }) => view.seat === 1 && view.shuffle.decks === null)).toBe(
      true,
    );
    const { chances, keyTurns } = reviewBattle(recollection, rules);
    expect(chances).toHaveLength(2 * steps.at(-1)!.battle.round);
    expect(keyTurns.length).toBeLessThanOrEqual(3);
  }
});
