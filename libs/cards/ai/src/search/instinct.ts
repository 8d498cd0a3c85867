import type { BySeat } from '@parlor/card-rules';
import type { Table } from '../simulator/table';
import type { Aim } from './aims';
import { Lookahead } from './lookahead';
import { Stock } from './stock';

/** How both sides play in a playout: the best-looking run of cards, again and again until the turn is spent. */
export class Instinct {
  private readonly stock: Stock;
  private readonly lookahead: Lookahead;

  constructor(private readonly table: Table) {
    this.stock = new Stock(table);
    this.lookahead = new Lookahead(table, this.stock);
  }

  playOut(aims: BySeat<Aim>): void {
    while (!this.table.result) this.finishTurn(aims[this.table.seat]);
  }

  /** With `firstAllowed`, the turn goes on only if a card from that place in the hand onwards is worth playing. */
  finishTurn(aim: Aim, firstAllowed = 0): void {
    const { table, stock, lookahead } = this;
    const { mover } = table;
    for (;;) {
      while (mover.questions.length > 0) table.answer(0);
      lookahead.plan(aim, firstAllowed);
      const spare = mover.discarded ? -1 : this.spareCard(firstAllowed);
      if (spare >= 0) table.discard(spare);
      else if (lookahead.choice >= 0) table.play(lookahead.choice);
      else break;
      firstAllowed = 0;
    }
    const reach = mover.growth + stock.income + stock.releaseGain;
    const isOver = stock.isLastTurn || reach >= table.ruleset.victory.growth || table.wayMet(mover);
    if (stock.releasePlace >= 0 && isOver) table.release(stock.releasePlace);
    table.endTurn();
  }

  appraise(aim: Aim): number {
    return this.lookahead.appraise(aim);
  }

  /** A card that pays for being discarded, unless it pays only a draw and the best run needs it. */
  private spareCard(firstAllowed: number): number {
    const { hand, wisdom } = this.table.mover;
    let spare = -1;
    for (let place = firstAllowed; place < hand.length; place++) {
      const { onDiscard } = hand.at(place);
      if (!onDiscard || (onDiscard.wisdom > 0 && wisdom >= this.table.ruleset.wisdom.max)) continue;
      if (onDiscard.growth > 0 || onDiscard.wisdom > 0) return place;
      if (!(this.lookahead.wanted & (1 << place))) spare = place;
    }
    return spare;
  }
}
