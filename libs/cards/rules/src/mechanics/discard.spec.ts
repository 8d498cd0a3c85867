import { instanceOf } from '../battle';
import { aBattle, aCard, cards, cardWith, discard, endTurn, given, on, play } from '../testing/given';

const parting = aCard({
  wisdomCost: 5,
  abilities: [on('onDiscard', 'emotionalGrowth'), on('onPlay', 'emotionalGrowth')],
});
const plain = aCard();
const battle = aBattle({ hand: [parting, plain] });

it('is free, fires only onDiscard abilities and plays no theme', () => {
  given(battle)
    .when(discard(parting))
    .thenYou({
      growth: 8,
      wisdom: 3,
      themes: [],
      lastPlayed: null,
      hand: [plain],
      discardPile: [instanceOf(parting)],
    });
});

it('is allowed once a turn', () => {
  given(battle).when(discard(parting), discard(plain)).thenRefused('already_discarded');
  given(battle).when(discard(parting), endTurn, endTurn, discard(plain)).thenYou({ hand: [] });
});

it('is only from the hand', () => {
  given(battle).when(play(plain), discard(plain)).thenRefused('card_not_in_hand');
});

it('does not fire when a played card reaches the discard pile', () => {
  const card = cardWith(on('onDiscard', 'emotionalGrowth'));
  given(aBattle({ hand: [card] }))
    .when(play(card), endTurn)
    .thenYou({ growth: 10 });
});

it('makes room in a full hand for the card that it draws', () => {
  const [card, top, rest] = [cardWith(on('onDiscard', 'drawCard')), aCard(), cards(9)];
  given(aBattle({ hand: [card, ...rest], deck: [top] }))
    .when(discard(card))
    .thenYou({ hand: [...rest, top] });
});
