import type { BySeat } from '@parlor/card-rules';
import { sizeOf, type Payout, type ThemeSet } from '../simulator/piece';
import type { Table } from '../simulator/table';
import { AIMS, type Aim } from './aims';

const GOAL_MET = 100_000;
const MAX_PLAYS_AHEAD = 3;
/** A battle takes about this many turns, which prices a passive. */
const TURNS_IN_A_RACE = 5;

const growthOf = (payout: Payout | null, familiarThemes: number): number =>
  payout ? payout.growth + payout.perFamiliarTheme * familiarThemes : 0;

/** How both sides play in a playout: the best-looking run of up to three cards, with no sampling. */
export class Instinct {
  private aim: Aim = AIMS.enlightenment;
  /** The growth that passives will give this turn, and what releasing the best of them would add. */
  private income = 0;
  private releaseGain = 0;
  private releasePlace = -1;
  private turnsLeft = 0;
  private isLastTurn = false;
  private counterWorth = 0;
  private firstAllowed = 0;
  /** The first card of the best run, and the places of all its cards as bits. */
  private choice = -1;
  private wanted = 0;

  /** For each amount of wisdom, the places of the cards that it pays for. */
  private readonly affordable: Int32Array;

  constructor(private readonly table: Table) {
    this.affordable = new Int32Array(table.ruleset.wisdom.max + 1);
  }

  playOut(aims: BySeat<Aim>): void {
    while (!this.table.result) this.finishTurn(aims[this.table.seat]);
  }

  /** With `firstAllowed`, the turn goes on only if a card from that place in the hand onwards is worth playing. */
  finishTurn(aim: Aim, firstAllowed = 0): void {
    const { table } = this;
    const { mover } = table;
    this.firstAllowed = firstAllowed;
    for (;;) {
      while (mover.questions.length > 0) table.answer(0);
      this.takeStock(aim);
      const open = this.sortHand() & (-1 << this.firstAllowed);
      this.follow(
        0,
        open,
        mover.growth,
        mover.wisdom,
        mover.themes,
        mover.combos,
        mover.last,
        mover.thisTurn,
        0,
      );
      const spare = mover.discarded ? -1 : this.spareCard();
      if (spare >= 0) table.discard(spare);
      else if (this.choice >= 0) table.play(this.choice);
      else break;
      this.firstAllowed = 0;
    }
    const reach = mover.growth + this.income + this.releaseGain;
    const isOver = this.isLastTurn || reach >= table.ruleset.victory.growth || table.wayMet(mover);
    if (this.releasePlace >= 0 && isOver) table.release(this.releasePlace);
    table.endTurn();
  }

  /** How good it looks to end the turn as the table stands. */
  appraise(aim: Aim): number {
    const { mover, waiter } = this.table;
    this.takeStock(aim);
    this.releaseGain = 0;
    const lasting = this.income * this.turnsLeft + (mover.boosted ? this.turnsLeft : 0);
    const extra = (lasting - waiter.growth) * aim.growth + mover.hand.length * aim.card;
    const isBeaten = this.table.seat === 1 && this.table.wayMet(waiter) !== null;
    const worth = this.worth(0, mover.growth, mover.wisdom, mover.themes, mover.combos, mover.last, extra);
    return isBeaten ? worth - GOAL_MET / 2 : worth;
  }

  /** Returns the places of the cards that can be paid for now. */
  private sortHand(): number {
    const { affordable } = this;
    const { hand, wisdom } = this.table.mover;
    for (let pool = 0; pool < affordable.length; pool++) affordable[pool] = 0;
    for (let place = 0; place < hand.length; place++)
      for (let pool = hand.at(place).cost; pool < affordable.length; pool++)
        affordable[pool] = (affordable[pool] as number) | (1 << place);
    return affordable[wisdom] as number;
  }

  private takeStock(aim: Aim): void {
    const { table } = this;
    const { mover, waiter, ruleset } = table;
    this.aim = aim;
    this.income = this.releaseGain = 0;
    this.releasePlace = -1;
    for (let place = 0; place < mover.passives.length; place++) {
      const growth = growthOf(mover.passives.at(place).passive, mover.passives.familiarAt(place));
      const gain = growth * (ruleset.effects.releaseFirings - 1);
      this.income += growth;
      if (mover.released || place >= mover.settled || gain <= this.releaseGain) continue;
      this.releaseGain = gain;
      this.releasePlace = place;
    }
    const threat = table.progress(waiter);
    this.isLastTurn = (table.seat === 1 && threat === 1) || table.round >= ruleset.victory.lastRound;
    this.turnsLeft = ((1 - Math.max(threat, table.progress(mover))) * TURNS_IN_A_RACE) | 0;
    const { counterLoss } = ruleset.scoring;
    const undoesWin =
      waiter.growth >= ruleset.victory.growth && waiter.growth - counterLoss < ruleset.victory.growth;
    this.counterWorth = undoesWin ? GOAL_MET / 2 : Math.min(counterLoss, waiter.growth) * aim.growth;
  }

  private worth(
    used: number,
    growth: number,
    wisdom: number,
    themes: ThemeSet,
    combos: number,
    last: ThemeSet,
    extra: number,
  ): number {
    const { aim } = this;
    const { victory, wisdom: pool } = this.table.ruleset;
    const themeCount = sizeOf(themes);
    const reach = growth + this.income + this.releaseGain;
    if (reach >= victory.growth || themeCount >= victory.themes || combos >= victory.combos)
      return GOAL_MET + reach * 100 + extra;
    if (this.isLastTurn) return reach * aim.growth + extra;
    const next = Math.min(pool.max, wisdom + pool.perTurn);
    const races = (growth + this.income) * aim.growth + themeCount * aim.theme + combos * aim.combo;
    return (
      races +
      next * aim.wisdom +
      (aim.comboInHand > 0 && this.holdsComboFor(last, used) ? aim.comboInHand : 0) +
      extra
    );
  }

  /**
   * The worth of the best run of further plays, among the places in `open`. The state is in the arguments,
   * so nothing is copied: two thirds of a search's time is spent here.
   */
  private follow(
    used: number,
    open: number,
    growth: number,
    wisdom: number,
    themes: ThemeSet,
    combos: number,
    last: ThemeSet,
    thisTurn: ThemeSet,
    extra: number,
  ): number {
    const { table, aim } = this;
    const { hand, boosted } = table.mover;
    const { scoring } = table.ruleset;
    let best = -GOAL_MET;
    let wanted = used;
    let choice = -1;
    for (let left = open; left !== 0; left &= left - 1) {
      const place = 31 - Math.clz32(left & -left);
      const piece = hand.at(place);
      const combo = piece.combos & last ? 1 : 0;
      const synergy = piece.synergies & thisTurn ? (boosted ? table.boostedSynergy : scoring.synergy) : 0;
      const payout = combo || synergy ? piece.resonating : piece.alone;
      const familiar = sizeOf(piece.themes & themes);
      const income = growthOf(piece.passive, familiar);
      let gain = piece.power + synergy + income + growthOf(payout, familiar);
      let bonus = (payout.cards - 1) * aim.card + income * this.turnsLeft * aim.growth;
      if (piece.counters & table.waiter.counterable && !(piece.primary & thisTurn)) {
        gain += scoring.counter;
        bonus += this.counterWorth;
      }
      const nowUsed = used | (1 << place);
      const wisdomLeft = Math.min(wisdom - piece.cost + payout.wisdom, this.affordable.length - 1);
      const nowOpen =
        sizeOf(nowUsed) < MAX_PLAYS_AHEAD ? (this.affordable[wisdomLeft] as number) & ~nowUsed : 0;
      const nowThemes = themes | piece.themes;
      this.wanted = nowUsed;
      const worth = nowOpen
        ? this.follow(
            nowUsed,
            nowOpen,
            growth + gain,
            wisdomLeft,
            nowThemes,
            combos + combo,
            piece.primary,
            thisTurn | piece.primary,
            extra + bonus,
          )
        : this.worth(
            nowUsed,
            growth + gain,
            wisdomLeft,
            nowThemes,
            combos + combo,
            piece.primary,
            extra + bonus,
          );
      if (worth <= best) continue;
      best = worth;
      wanted = this.wanted;
      choice = place;
    }
    const stopping = this.worth(used, growth, wisdom, themes, combos, last, extra);
    this.wanted = stopping > best ? used : wanted;
    this.choice = stopping > best ? -1 : choice;
    return Math.max(best, stopping);
  }

  private holdsComboFor(last: ThemeSet, used: number): boolean {
    const { hand } = this.table.mover;
    for (let place = 0; place < hand.length; place++)
      if (hand.at(place).combos & last && !(used & (1 << place))) return true;
    return false;
  }

  /** A card that pays for being discarded, unless it pays only a draw and the best run needs it. */
  private spareCard(): number {
    const { hand, wisdom } = this.table.mover;
    let spare = -1;
    for (let place = this.firstAllowed; place < hand.length; place++) {
      const { onDiscard } = hand.at(place);
      if (!onDiscard || (onDiscard.wisdom > 0 && wisdom >= this.table.ruleset.wisdom.max)) continue;
      if (onDiscard.growth > 0 || onDiscard.wisdom > 0) return place;
      if (!(this.wanted & (1 << place))) spare = place;
    }
    return spare;
  }
}
