import { EFFECTS, TRIGGERS, type Effect, type Trigger } from '../card';
import {
  aBattle,
  aCard,
  answer,
  cards,
  cardWith,
  discard,
  endTurn,
  given,
  on,
  play,
  themed,
} from '../testing/given';

describe.each(TRIGGERS)('on %s', (trigger: Trigger) => {
  const growth = { onPlay: 15, resonance: 10, reflection: 20, passive: 5, onDiscard: 8 }[trigger];
  const gives: Record<Effect, object> = {
    emotionalGrowth: { growth },
    drawCard: { cards: 1 },
    gainWisdom: { wisdom: 2 },
    // The card has two themes, and only one was played before it, however late the ability fires.
    themeBonus: { growth: 3 },
    healingAura: { growth: 5, wisdom: 1 },
    resonanceBoost: { boosted: true },
  };

  it.each(EFFECTS)('%s gives what the rulebook says', (effect) => {
    const card = aCard({
      type: 'reflection',
      secondaryThemes: ['hope'],
      abilities: [on(trigger, effect, 2)],
    });
    const battle = aBattle({
      wisdom: 0,
      hand: [card],
      deck: cards(3),
      themes: ['hope'],
      lastPlayed: themed('transcendence'),
    });
    const discarded = trigger === 'onDiscard';
    const { you } = given(battle).when(
      ...(discarded ? [discard(card)] : [play(card), answer(card)]),
      endTurn,
    );
    const gained = {
      growth: you.growth - (discarded ? 0 : 12),
      wisdom: you.wisdom,
      cards: you.hand.length,
      boosted: you.boosted,
    };
    expect(gained).toEqual({ growth: 0, wisdom: 0, cards: 0, boosted: false, ...gives[effect] });
  });
});

it('fires onPlay before resonance, however the card lists them', () => {
  const card = cardWith(on('resonance', 'gainWisdom', 2), on('onPlay', 'healingAura'));
  expect(
    given(aBattle({ hand: [card], lastPlayed: themed('transcendence') }))
      .when(play(card))
      .log()[0],
  ).toMatchObject({
    score: {
      abilities: [
        { trigger: 'onPlay', wisdom: 1 },
        { trigger: 'resonance', wisdom: 1 },
      ],
    },
  });
});

it('fires resonance on a synergy alone, and once for a synergy that is also a combo', () => {
  const card = cardWith(on('resonance', 'emotionalGrowth'));
  for (const partner of [themed('accountability'), themed('transcendence')]) {
    given(aBattle({ hand: [partner, card] }))
      .when(play(partner), play(card))
      .thenYou({ growth: 38 });
  }
});

it('does not fire resonance on a counter', () => {
  const card = cardWith(on('resonance', 'emotionalGrowth'));
  given(aBattle({ hand: [card], opponent: { counterable: themed('passion') } }))
    .when(play(card))
    .thenYou({ growth: 20 });
});

it('draws into the room that the played card left, and discards the rest', () => {
  const [card, rest, deck] = [
    cardWith(on('onPlay', 'drawCard'), on('onPlay', 'drawCard')),
    cards(9),
    cards(2),
  ];
  given(aBattle({ hand: [card, ...rest], deck }))
    .when(play(card))
    .thenYou({ hand: [...rest, deck[0]!], discardPile: [deck[1]!] });
});

it('reports no card drawn from an empty deck', () => {
  const card = cardWith(on('onPlay', 'drawCard'));
  expect(
    given(aBattle({ hand: [card] }))
      .when(play(card))
      .log()[0],
  ).toMatchObject({ score: { abilities: [{ cards: 0 }] }, draws: [] });
});

it('boosts later synergies for the whole battle, but not its own, and does not stack', () => {
  const booster = () => aCard({ primaryTheme: 'potential', abilities: [on('onPlay', 'resonanceBoost')] });
  const [first, second, hope, laterHope, healing] = [
    booster(),
    booster(),
    themed('hope'),
    themed('hope'),
    themed('healing'),
  ];
  const log = given(aBattle({ hand: [first, second, hope, laterHope, healing] }))
    .when(play(hope), play(first), play(second), endTurn, endTurn, play(laterHope), play(healing))
    .log();
  const synergies = log.flatMap((entry) =>
    entry.type === 'cardPlayed' ? [entry.score.synergy?.growth ?? 0] : [],
  );
  expect(synergies).toEqual([0, 8, 12, 0, 12]);
});
