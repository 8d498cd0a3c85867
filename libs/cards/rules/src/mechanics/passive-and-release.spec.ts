import { aBattle, cards, cardWith, endTurn, given, ids, on, play, release } from '../testing/given';

const [lamp, candle] = [
  cardWith(on('passive', 'emotionalGrowth')),
  cardWith(on('passive', 'emotionalGrowth')),
];

describe('a passive', () => {
  const battle = aBattle({ hand: [lamp] });

  it('first fires at the end of the turn that its card is played in, and the card stays', () => {
    given(battle).when(play(lamp)).thenYou({ growth: 10 });
    given(battle)
      .when(play(lamp), endTurn)
      .thenYou({ growth: 15, inPlay: [lamp], discardPile: [] });
  });

  it("fires in each of its owner's turns, and in no other", () => {
    given(battle).when(play(lamp), endTurn, endTurn).thenYou({ growth: 15 });
    given(battle).when(play(lamp), endTurn, endTurn, endTurn).thenYou({ growth: 20 });
  });

  it('sees what older passives gave', () => {
    const well = () => cardWith(on('passive', 'gainWisdom', 2), on('passive', 'drawCard'));
    const deck = cards(2);
    given(aBattle({ inPlay: [well(), well(), well()], deck }))
      .when(endTurn)
      .thenYou({ wisdom: 5, hand: deck, deck: [] });
  });
});

describe('a release', () => {
  const battle = aBattle({ inPlay: [lamp, candle] });

  it('fires the passive twice and discards the card, which then fires no more', () => {
    const { you } = given(battle).when(release(lamp));
    expect([you.growth, you.inPlay, ids(you.discardPile)]).toEqual([10, [candle], ids([lamp])]);
    given(battle).when(release(lamp), endTurn).thenYou({ growth: 15 });
  });

  it('fires no onDiscard ability', () => {
    const card = cardWith(on('passive', 'drawCard'), on('onDiscard', 'emotionalGrowth'));
    const deck = cards(2);
    given(aBattle({ inPlay: [card], deck }))
      .when(release(card))
      .thenYou({ growth: 0, hand: deck });
  });

  it('is allowed once a turn', () => {
    given(battle).when(release(lamp), release(candle)).thenRefused('already_released');
    given(battle).when(release(lamp), endTurn, endTurn, release(candle)).thenYou({ inPlay: [] });
  });

  it('needs a card of yours that is in play since an earlier turn', () => {
    const holding = aBattle({ hand: [lamp], opponent: { inPlay: [candle] } });
    given(holding).when(play(lamp), release(lamp)).thenRefused('card_played_this_turn');
    given(holding).when(release(lamp)).thenRefused('card_not_in_play');
    given(holding).when(release(candle)).thenRefused('card_not_in_play');
  });
});
