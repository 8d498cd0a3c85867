import type { Action, BySeat, Result, Ruleset, Seat, WayToWin } from '@parlor/card-rules';
import { sizeOf, type Payout, type Piece } from './piece';
import { Side } from './side';

export interface Move {
  readonly type: Extract<Action, { instanceId: string }>['type'];
  readonly piece: Piece;
}

/** The rules again, in place and without events, for speed. `table.spec.ts` holds it to the real ones. */
export class Table {
  readonly sides: BySeat<Side> = [new Side(), new Side()];
  seat: Seat = 0;
  mover = this.sides[0];
  waiter = this.sides[1];
  round = 1;
  result: Result | null = null;
  /** Every action ever simulated on this table: the unit of a search's budget. */
  nodes = 0;
  readonly boostedSynergy: number;

  constructor(readonly ruleset: Ruleset) {
    this.boostedSynergy = Math.floor(ruleset.scoring.synergy * ruleset.scoring.boostMultiplier);
  }

  copy(from: Table): this {
    this.sides[0].copy(from.sides[0]);
    this.sides[1].copy(from.sides[1]);
    this.giveTurnTo(from.seat);
    this.round = from.round;
    this.result = from.result;
    return this;
  }

  giveTurnTo(seat: Seat): void {
    this.seat = seat;
    this.mover = this.sides[seat];
    this.waiter = this.sides[seat === 0 ? 1 : 0];
  }

  make({ type, piece }: Move): void {
    const { hand, questions, passives } = this.mover;
    if (type === 'playCard') this.play(hand.placeOf(piece));
    else if (type === 'discardCard') this.discard(hand.placeOf(piece));
    else if (type === 'answerReflection') this.answer(questions.placeOf(piece));
    else this.release(passives.placeOf(piece));
  }

  play(place: number): void {
    const { mover, waiter } = this;
    const { scoring } = this.ruleset;
    const piece = mover.hand.at(place);
    const familiar = sizeOf(piece.themes & mover.themes);
    const synergy = (piece.synergies & mover.thisTurn) !== 0;
    const combo = (piece.combos & mover.last) !== 0;
    this.nodes++;
    mover.hand.remove(place);
    mover.wisdom -= piece.cost;
    mover.growth += piece.power;
    if (synergy) mover.growth += mover.boosted ? this.boostedSynergy : scoring.synergy;
    if (combo) mover.combos++;
    if (piece.counters & waiter.counterable) {
      mover.growth += scoring.counter;
      waiter.growth = Math.max(0, waiter.growth - scoring.counterLoss);
      waiter.counterable = 0;
    }
    mover.themes |= piece.themes;
    mover.thisTurn |= piece.primary;
    mover.last = piece.primary;
    mover.lastPlayedRound = this.round;
    if (piece.onPlay) this.pay(piece.onPlay, familiar);
    if (piece.resonance && (synergy || combo)) this.pay(piece.resonance, familiar);
    if (piece.asks) mover.questions.push(piece, familiar);
    if (piece.passive) mover.passives.push(piece, familiar);
  }

  answer(place: number): void {
    const { questions } = this.mover;
    const { reflection } = questions.at(place);
    this.nodes++;
    if (reflection) this.pay(reflection, questions.familiarAt(place));
    questions.remove(place);
  }

  discard(place: number): void {
    const { mover } = this;
    const { onDiscard, themes } = mover.hand.at(place);
    this.nodes++;
    mover.hand.remove(place);
    mover.discarded = true;
    if (onDiscard) this.pay(onDiscard, sizeOf(themes & mover.themes));
  }

  release(place: number): void {
    const { mover } = this;
    this.nodes++;
    for (let firing = 0; firing < this.ruleset.effects.releaseFirings; firing++) this.firePassive(place);
    mover.passives.remove(place);
    mover.settled--;
    mover.released = true;
  }

  endTurn(): void {
    const { mover, waiter } = this;
    this.nodes++;
    for (let place = 0; place < mover.passives.length; place++) this.firePassive(place);
    mover.settled = mover.passives.length;
    mover.questions.length = 0;
    mover.thisTurn = 0;
    mover.discarded = mover.released = false;
    if (this.seat === 1) {
      this.result = this.resultOfRound();
      if (this.result) return;
      mover.counterable = mover.lastPlayedRound === this.round ? mover.last : 0;
      waiter.counterable = waiter.lastPlayedRound === this.round ? waiter.last : 0;
      this.round++;
    }
    this.giveTurnTo(this.seat === 0 ? 1 : 0);
    const { perTurn, max } = this.ruleset.wisdom;
    if (this.round > 1) waiter.wisdom = Math.min(max, waiter.wisdom + perTurn);
    this.draw();
  }

  draw(): void {
    const { mover } = this;
    if (mover.deckCount === 0) return;
    const piece = mover.deck[mover.drawn++ % mover.deck.length] as Piece;
    mover.deckCount--;
    if (mover.hand.length < this.ruleset.hand.max) mover.hand.push(piece);
  }

  wayMet({ growth, themes, combos }: Side): WayToWin | null {
    const { victory } = this.ruleset;
    if (growth >= victory.growth) return 'enlightenment';
    if (sizeOf(themes) >= victory.themes) return 'wisdom';
    return combos >= victory.combos ? 'resonance' : null;
  }

  /** How far a side is along the race that it is nearest to finishing, from 0 to 1. */
  progress({ growth, themes, combos }: Side): number {
    const { victory } = this.ruleset;
    // Squared, because the last themes are the hardest to find.
    const byThemes = (sizeOf(themes) / victory.themes) ** 2;
    return Math.min(1, Math.max(growth / victory.growth, byThemes, combos / victory.combos));
  }

  private firePassive(place: number): void {
    const { passives } = this.mover;
    this.pay(passives.at(place).passive as Payout, passives.familiarAt(place));
  }

  private pay(payout: Payout, familiarThemes: number): void {
    const { mover } = this;
    mover.growth += payout.growth + payout.perFamiliarTheme * familiarThemes;
    mover.wisdom = Math.min(this.ruleset.wisdom.max, mover.wisdom + payout.wisdom);
    if (payout.boosts) mover.boosted = true;
    for (let card = 0; card < payout.cards; card++) this.draw();
  }

  private resultOfRound(): Result | null {
    const first = this.sides[0];
    const second = this.sides[1];
    const firstWay = this.wayMet(first);
    const secondWay = this.wayMet(second);
    if (firstWay && !secondWay) return { winner: 0, by: firstWay };
    if (secondWay && !firstWay) return { winner: 1, by: secondWay };
    if (!firstWay && this.round < this.ruleset.victory.lastRound) return null;
    if (first.growth === second.growth) return { winner: null, by: 'draw' };
    return first.growth > second.growth
      ? { winner: 0, by: firstWay ?? 'growth' }
      : { winner: 1, by: secondWay ?? 'growth' };
  }
}
