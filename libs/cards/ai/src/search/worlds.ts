import { cardStatsAt } from '@parlor/card-catalog';
import { otherSeat, type BattleView, type Piles, type Rules, type Seat } from '@parlor/card-rules';
import { lottery, several, shuffled, type Random } from '../random';
import { pieceOf, type Piece } from '../simulator/piece';
import type { Table } from '../simulator/table';
import { AIMS, type Aim } from './aims';
import { GUESSED_DRAWS, guesser } from './reading';

/** One guess at everything that a seat cannot see. */
export interface World {
  readonly deck: readonly Piece[];
  readonly theirHand: readonly Piece[];
  readonly theirDeck: readonly Piece[];
  readonly theirAim: Aim;
}

export interface Sight {
  readonly view: BattleView;
  /** Without them, the seat takes its deck to be like its hand. */
  readonly piles?: Piles | undefined;
}

/** The same numbered guesses for every line, so that luck cancels out when lines are compared. */
export class Worlds {
  readonly seat: Seat;
  private readonly sampled: World[] = [];
  private sample: (() => World) | undefined;

  constructor(
    private readonly sight: Sight,
    private readonly root: Table,
    private readonly rules: Rules,
    private readonly readsOpponent: boolean,
    private readonly random: Random,
  ) {
    this.seat = sight.view.seat;
  }

  /** Fills in a table's unseen cards, and tells which guess that was. */
  enter(index: number, table: Table): World {
    this.sample ??= this.sampler();
    while (this.sampled.length <= index) this.sampled.push(this.sample());
    const world = this.sampled[index] as World;
    const opponent = table.sides[otherSeat(this.seat)];
    table.sides[this.seat].deck = world.deck;
    opponent.deck = world.theirDeck;
    opponent.hand.length = 0;
    for (const piece of world.theirHand) opponent.hand.push(piece);
    return world;
  }

  private sampler(): () => World {
    const { rules, random } = this;
    const { view, piles } = this.sight;
    const pieceFor = (cardId: string): Piece => pieceOf(rules.card(cardId), rules.ruleset);
    const catalog = cardStatsAt(view.catalogVersion).map((card) => pieceOf(card, rules.ruleset));
    const opponent = this.root.sides[otherSeat(this.seat)];
    const { inPlay, playedThisTurn, lastPlayed, handCount } = view.opponent;
    const discards = piles?.discards[otherSeat(this.seat)] ?? (lastPlayed ? [lastPlayed.cardId] : []);
    const shownIds = [...discards, ...[...inPlay, ...playedThisTurn].map(({ cardId }) => cardId)];
    const guess = guesser(opponent, this.readsOpponent ? shownIds.map(pieceFor) : null, catalog);
    const ownDeck = piles?.deck.map(pieceFor);
    const hand = view.you.hand.map(({ cardId }) => pieceFor(cardId));
    const likeOwnHand = lottery(hand.length > 0 ? hand : catalog, () => 1);
    return () => {
      const { way, pieces } = guess(random);
      return {
        deck: ownDeck ? shuffled(ownDeck, random) : several(GUESSED_DRAWS, likeOwnHand, random),
        theirHand: pieces.slice(0, handCount),
        theirDeck: pieces.slice(handCount),
        theirAim: AIMS[way],
      };
    };
  }
}
