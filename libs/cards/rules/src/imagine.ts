import { EMPTY_TALLY, type Battle, type CardInstance, type InstanceId, type Player } from './battle';
import { draftOf, type BattleDraft } from './draft';
import { applyEvent, evolve } from './evolve';
import type { Ruleset } from './ruleset';
import { bySeat, type BySeat, type Seat } from './seat';
import { openingEvents } from './start';
import type { BattleView, SideView } from './view';

export type UnlistedZone = 'deck' | 'hand' | 'discardPile';

/**
 * A battle that agrees with a view, for a search to play forward with `decide` and `evolve`.
 * `guess` names a card for each place whose card the view does not list.
 */
export function imagineBattle(view: BattleView, guess: (seat: Seat, zone: UnlistedZone) => string): Battle {
  function imaginePlayer(seat: Seat, { deckCount, handCount, discardCount, ...side }: SideView): Player {
    const guessed = (zone: UnlistedZone, length: number): CardInstance[] =>
      Array.from({ length }, (_, place) => ({
        instanceId: `${place}-${zone}-${seat}` as InstanceId,
        cardId: guess(seat, zone),
      }));
    return {
      ...side,
      hand: seat === view.seat ? view.you.hand : guessed('hand', handCount),
      deck: guessed('deck', deckCount),
      discardPile: guessed('discardPile', discardCount),
      tally: EMPTY_TALLY,
    };
  }

  return {
    id: view.id,
    status: view.status,
    rulesetVersion: view.rulesetVersion,
    catalogVersion: view.catalogVersion,
    customCards: view.customCards,
    shuffle: { seedHash: view.shuffle.seedHash, seed: '', decks: [[], []] },
    round: view.turn,
    currentSeat: view.currentSeat,
    players: bySeat((seat) => imaginePlayer(seat, seat === view.seat ? view.you : view.opponent)),
    turnSeconds: view.turnSeconds,
    clockStartedAt: 0,
    deadline: view.deadline === null ? null : Date.parse(view.deadline),
    result: view.result,
  };
}

/** The first turn of a battle between decks in a given order, top card first. No seed stands behind it. */
export function imagineOpening(decks: BySeat<readonly CardInstance[]>, ruleset: Ruleset): BattleDraft {
  const { turnSeconds } = ruleset.clock;
  const start = { id: '', seed: '', catalogVersion: 0, customCards: [], turnSeconds, now: 0 };
  const [started, firstTurn] = openingEvents(start, '', decks, ruleset);
  const battle = draftOf(evolve(null, started));
  applyEvent(battle, firstTurn);
  return battle;
}
