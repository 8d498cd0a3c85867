import type { Battle, CardInstance } from './battle';
import type { CardStats } from './card';
import type { Rules } from './ruleset';
import { bySeat, type BySeat, type Seat } from './seat';
import { viewFor, type BattleView } from './view';

/** What a seat could work out from its deck list and the log. Too large to send with every view. */
export interface Piles {
  /** The card ids left in the seat's own deck, sorted, so that their order stays secret. */
  readonly deck: readonly string[];
  /** Discards are face up. */
  readonly discards: BySeat<readonly string[]>;
  /** The stats of the custom cards in `deck`. */
  readonly customCards: readonly CardStats[];
}

export interface Position {
  readonly view: BattleView;
  readonly piles: Piles;
}

const idsOf = (cards: readonly CardInstance[]): string[] => cards.map(({ cardId }) => cardId);

export function positionFor(battle: Battle, seat: Seat, rules: Rules, version: number): Position {
  const deck = idsOf(battle.players[seat].deck).sort();
  const customCards = [...new Set(deck)].flatMap(
    (cardId) => battle.customCards.find(({ id }) => id === cardId) ?? [],
  );
  const discards = bySeat((each) => idsOf(battle.players[each].discardPile));
  return { view: viewFor(battle, seat, rules, version), piles: { deck, discards, customCards } };
}
