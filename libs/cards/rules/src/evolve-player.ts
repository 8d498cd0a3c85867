import { EMPTY_TALLY, instanceOf, type CardInstance, type Player } from './battle';
import type { AbilitiesFired, CardPlayed, Draw, FiredAbility, TurnEnded, TurnStarted } from './events';

/** A fresh shallow copy, which a step may change before it hands it on. Its lists are replaced, never changed. */
type Draft = { -readonly [Key in keyof Player]: Player[Key] };

function without<T extends CardInstance>(cards: readonly T[], { instanceId }: CardInstance): T[] {
  return cards.filter((card) => card.instanceId !== instanceId);
}

function takeDraws(next: Draft, draws: readonly Draw[]): Player {
  for (const { card, overflow } of draws) {
    next.deck = without(next.deck, card);
    if (overflow) next.discardPile = [...next.discardPile, card];
    else next.hand = [...next.hand, card];
  }
  return next;
}

function takeGains(next: Draft, abilities: readonly FiredAbility[], draws: readonly Draw[]): Player {
  for (const { growth, wisdom, effect } of abilities) {
    next.growth += growth;
    next.wisdom += wisdom;
    next.boosted ||= effect === 'resonanceBoost';
  }
  return takeDraws(next, draws);
}

export function dealtPlayer(deck: readonly CardInstance[], handSize: number, wisdom: number): Player {
  return {
    growth: 0,
    wisdom,
    themes: [],
    combos: 0,
    boosted: false,
    inPlay: [],
    playedThisTurn: [],
    openQuestions: [],
    lastPlayed: null,
    lastPlayedRound: 0,
    counterable: null,
    discardedThisTurn: false,
    releasedThisTurn: false,
    timeoutsInARow: 0,
    deck: deck.slice(handSize),
    hand: deck.slice(0, handSize),
    discardPile: [],
    tally: EMPTY_TALLY,
  };
}

export function afterRoundStart(player: Player, round: number): Player {
  return { ...player, counterable: player.lastPlayedRound === round - 1 ? player.lastPlayed : null };
}

export function afterTurnStart(player: Player, { wisdom, draws }: TurnStarted): Player {
  return takeDraws({ ...player, wisdom: player.wisdom + wisdom }, draws);
}

export function afterPlay(player: Player, event: CardPlayed, round: number): Player {
  const { card, score, familiarThemes } = event;
  const { tally } = player;
  const next: Draft = { ...player };
  next.growth += score.power + (score.synergy?.growth ?? 0) + (score.counter?.growth ?? 0);
  next.wisdom -= event.cost;
  next.themes = [...player.themes, ...score.newThemes];
  next.hand = without(player.hand, card);
  next.playedThisTurn = [
    ...player.playedThisTurn,
    { instanceId: card.instanceId, cardId: card.cardId, familiarThemes },
  ];
  next.lastPlayed = card;
  next.lastPlayedRound = round;
  if (score.combo) next.combos += 1;
  if (event.opensQuestion) next.openQuestions = [...player.openQuestions, card.instanceId];
  next.tally = {
    ...tally,
    plays: [...tally.plays, card.cardId],
    synergies: tally.synergies + (score.synergy ? 1 : 0),
    counters: tally.counters + (score.counter ? 1 : 0),
  };
  return takeGains(next, score.abilities, event.draws);
}

export function afterBeingCountered(player: Player, loss: number): Player {
  return { ...player, growth: player.growth - loss, counterable: null };
}

export function afterAnswer(player: Player, { card, abilities, draws }: AbilitiesFired): Player {
  const next: Draft = { ...player };
  next.openQuestions = player.openQuestions.filter((instanceId) => instanceId !== card.instanceId);
  next.tally = { ...player.tally, reflectionsAnswered: player.tally.reflectionsAnswered + 1 };
  return takeGains(next, abilities, draws);
}

export function afterDiscard(player: Player, { card, abilities, draws }: AbilitiesFired): Player {
  const next: Draft = { ...player, discardedThisTurn: true };
  next.hand = without(player.hand, card);
  next.discardPile = [...player.discardPile, card];
  next.tally = { ...player.tally, discards: player.tally.discards + 1 };
  return takeGains(next, abilities, draws);
}

export function afterRelease(player: Player, { card, abilities, draws }: AbilitiesFired): Player {
  const next: Draft = { ...player, releasedThisTurn: true };
  next.inPlay = without(player.inPlay, card);
  next.discardPile = [...player.discardPile, card];
  return takeGains(next, abilities, draws);
}

export function afterPassive(player: Player, { abilities, draws }: AbilitiesFired): Player {
  return takeGains({ ...player }, abilities, draws);
}

export function afterTurnEnd(player: Player, { staying, timedOut }: TurnEnded): Player {
  const next: Draft = {
    ...player,
    playedThisTurn: [],
    openQuestions: [],
    discardedThisTurn: false,
    releasedThisTurn: false,
  };
  next.timeoutsInARow = timedOut ? player.timeoutsInARow + 1 : 0;
  for (const card of player.playedThisTurn) {
    if (staying.includes(card.instanceId)) next.inPlay = [...next.inPlay, card];
    else next.discardPile = [...next.discardPile, instanceOf(card)];
  }
  return next;
}
