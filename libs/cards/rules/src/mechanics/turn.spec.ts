import { aBattle, aCard, aStart, by, cards, endTurn, given, ids, play } from '../testing/given';

it("gives no wisdom on either player's first turn", () => {
  expect(given(null).when(aStart(), endTurn).opponent.wisdom).toBe(3);
});

it.each([
  [0, 2],
  [3, 5],
  [4, 5],
])('raises %i wisdom to %i on a later turn', (wisdom, raised) => {
  expect(given(aBattle({ opponent: { wisdom } })).when(endTurn).opponent.wisdom).toBe(raised);
});

it('counts a round when both seats have moved', () => {
  expect(given(aBattle()).when(endTurn).view()).toMatchObject({ turn: 2, currentSeat: 1 });
  expect(given(aBattle()).when(endTurn, endTurn).view()).toMatchObject({ turn: 3, currentSeat: 0 });
});

it('draws the top card', () => {
  const deck = cards(2);
  expect(given(aBattle({ opponent: { deck } })).when(endTurn).opponent).toMatchObject({
    hand: [deck[0]],
    deck: [deck[1]],
  });
});

it('draws nothing from an empty deck, and plays on', () => {
  const { opponent, battle } = given(aBattle()).when(endTurn);
  expect([opponent.hand, battle.status]).toEqual([[], 'active']);
});

it('discards a card drawn into a hand of 10, with no effect', () => {
  const drawn = aCard({ abilities: [{ trigger: 'onDiscard', effect: 'emotionalGrowth' }] });
  const hand = cards(10);
  const { opponent } = given(aBattle({ opponent: { hand, deck: [drawn] } })).when(endTurn);
  expect(opponent).toMatchObject({ hand, discardPile: [drawn], growth: 0, discardedThisTurn: false });
});

it("pays a card's cost, and discards it when the turn ends", () => {
  const card = aCard({ wisdomCost: 3 });
  const battle = aBattle({ hand: [card] });
  given(battle)
    .when(play(card))
    .thenYou({ wisdom: 0, growth: 10, hand: [], playedThisTurn: [card] });
  const { you } = given(battle).when(play(card), endTurn);
  expect([you.playedThisTurn, you.inPlay, ids(you.discardPile)]).toEqual([[], [], ids([card])]);
});

it('refuses a card that costs more than the pool', () => {
  const card = aCard({ wisdomCost: 3 });
  given(aBattle({ wisdom: 2, hand: [card] }))
    .when(play(card))
    .thenRefused('not_enough_wisdom');
});

it("refuses a card from the deck, the opponent's hand or the table", () => {
  const [inDeck, theirs, held] = [aCard(), aCard(), aCard()];
  const battle = aBattle({ deck: [inDeck], hand: [held], opponent: { hand: [theirs] } });
  given(battle).when(play(inDeck)).thenRefused('card_not_in_hand');
  given(battle).when(play(theirs)).thenRefused('card_not_in_hand');
  given(battle).when(play(held), play(held)).thenRefused('card_not_in_hand');
});

it('refuses a move out of turn', () => {
  given(aBattle()).when(by(1, endTurn)).thenRefused('not_your_turn');
});
