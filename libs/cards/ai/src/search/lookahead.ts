import { sizeOf, type ThemeSet } from '../simulator/piece';
import type { Table } from '../simulator/table';
import { AIMS, type Aim } from './aims';
import { GOAL_MET, growthOf, type Stock } from './stock';

const MAX_PLAYS_AHEAD = 3;

/** Weighs every run of up to three cards from the mover's hand, with no sampling. */
export class Lookahead {
  private aim: Aim = AIMS.enlightenment;
  /** The first card of the best run, and the places of all its cards as bits. */
  choice = -1;
  wanted = 0;

  /** For each amount of wisdom, the places of the cards that it pays for. */
  private readonly affordable: Int32Array;

  constructor(
    private readonly table: Table,
    private readonly stock: Stock,
  ) {
    this.affordable = new Int32Array(table.ruleset.wisdom.max + 1);
  }

  /** Finds the best run that begins at `firstAllowed` or later in the hand. */
  plan(aim: Aim, firstAllowed: number): void {
    const { growth, wisdom, themes, combos, last, thisTurn } = this.table.mover;
    this.aim = aim;
    this.stock.take(aim);
    const open = this.sortHand() & (-1 << firstAllowed);
    this.follow(0, open, growth, wisdom, themes, combos, last, thisTurn, 0);
  }

  /** How good it looks to end the turn as the table stands. */
  appraise(aim: Aim): number {
    const { mover, waiter } = this.table;
    this.aim = aim;
    this.stock.take(aim);
    this.stock.releaseGain = 0;
    const lasting = this.stock.income * this.stock.turnsLeft + (mover.boosted ? this.stock.turnsLeft : 0);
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
    const reach = growth + this.stock.income + this.stock.releaseGain;
    if (reach >= victory.growth || themeCount >= victory.themes || combos >= victory.combos)
      return GOAL_MET + reach * 100 + extra;
    if (this.stock.isLastTurn) return reach * aim.growth + extra;
    const next = Math.min(pool.max, wisdom + pool.perTurn);
    const races = (growth + this.stock.income) * aim.growth + themeCount * aim.theme + combos * aim.combo;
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
      let bonus = (payout.cards - 1) * aim.card + income * this.stock.turnsLeft * aim.growth;
      if (piece.counters & table.waiter.counterable && !(piece.primary & thisTurn)) {
        gain += scoring.counter;
        bonus += this.stock.counterWorth;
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
}
