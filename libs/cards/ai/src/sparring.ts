import { bySeat, type BySeat, type Result, type Rules, type WayToWin } from '@parlor/card-rules';
import { AIMS } from './search/aims';
import { Instinct } from './search/instinct';
import { pieceOf, type Piece } from './simulator/piece';
import { Table } from './simulator/table';

/** Whole battles by instinct alone, in microseconds each: for sifting decks, not for measuring them. */
export class Sparring {
  private readonly opening: Table;
  private readonly table: Table;
  private readonly instinct: Instinct;

  constructor(private readonly rules: Rules) {
    this.opening = new Table(rules.ruleset);
    this.table = new Table(rules.ruleset);
    this.instinct = new Instinct(this.table);
  }

  pieces(cardIds: readonly string[]): Piece[] {
    return cardIds.map((cardId) => pieceOf(this.rules.card(cardId), this.rules.ruleset));
  }

  /** Each deck is dealt in the order given, and played for the given way to win. */
  play(decks: BySeat<readonly Piece[]>, ways: BySeat<WayToWin>): Result {
    const table = this.table.copy(this.opening);
    const { hand, wisdom } = this.rules.ruleset;
    for (const seat of [1, 0] as const) {
      table.giveTurnTo(seat);
      table.mover.deck = decks[seat];
      table.mover.deckCount = decks[seat].length;
      table.mover.wisdom = wisdom.start;
      for (let card = 0; card < hand.start; card++) table.draw();
    }
    table.draw();
    this.instinct.playOut(bySeat((seat) => AIMS[ways[seat]]));
    return table.result as Result;
  }
}
