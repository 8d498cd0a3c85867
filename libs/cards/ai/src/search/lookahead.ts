import { wayToWinMet, type Battle, type Ruleset } from '@parlor/card-rules';
import { AIMS, type Aim } from './aims';
import type { Hand } from './hand';
import { GOAL_MET, type Stock } from './stock';
import { moverOf, waiterOf } from './table';
import { growthOf, sizeOf, type ThemeSet } from './traits';

const MAX_PLAYS_AHEAD = 3;

/**
 * Weighs every run of up to three cards from the mover's hand by their traits. It is an estimate, which only
 * picks the action to try: what the action then does is for the rules to say.
 */
export class Lookahead {
  private aim: Aim = AIMS.enlightenment;
  /** The first card of the best run, and the places of all its cards as bits. */
  choice = -1;
  wanted = 0;

  private readonly victory: Ruleset['victory'];
  private readonly pool: Ruleset['wisdom'];

  constructor(
    private readonly ruleset: Ruleset,
    private readonly hand: Hand,
    private readonly stock: Stock,
  ) {
    this.victory = ruleset.victory;
    this.pool = ruleset.wisdom;
  }

  /** Finds the best run that begins at `firstAllowed` or later in the hand. */
  plan(battle: Battle, aim: Aim, firstAllowed: number): void {
    const { stock } = this;
    const { growth, wisdom, combos, hand } = moverOf(battle);
    this.hand.take(hand);
    this.choice = -1;
    this.wanted = 0;
    if (this.hand.cheapest > wisdom) return;
    this.hand.survey();
    const open = this.hand.paidBy(wisdom) & (-1 << firstAllowed);
    this.aim = aim;
    stock.take(battle, aim);
    this.follow(
      MAX_PLAYS_AHEAD,
      0,
      open,
      growth,
      wisdom,
      stock.themes,
      combos,
      stock.last,
      stock.thisTurn,
      0,
    );
  }

  /** How good it looks to end the turn as the battle stands. */
  appraise(battle: Battle, aim: Aim): number {
    const { stock } = this;
    const [mover, waiter] = [moverOf(battle), waiterOf(battle)];
    this.aim = aim;
    stock.take(battle, aim);
    this.hand.take(mover.hand);
    this.hand.survey();
    stock.releaseGain = 0;
    const lasting = stock.income * stock.turnsLeft + (mover.boosted ? stock.turnsLeft : 0);
    const extra = (lasting - waiter.growth) * aim.growth + mover.hand.length * aim.card;
    const isBeaten = battle.currentSeat === 1 && wayToWinMet(waiter, this.ruleset) !== null;
    const worth = this.worth(0, mover.growth, mover.wisdom, stock.themes, mover.combos, stock.last, extra);
    return isBeaten ? worth - GOAL_MET / 2 : worth;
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
    const { aim, stock, victory, pool } = this;
    const themeCount = sizeOf(themes);
    const reach = growth + stock.income + stock.releaseGain;
    if (reach >= victory.growth || themeCount >= victory.themes || combos >= victory.combos)
      return GOAL_MET + reach * 100 + extra;
    if (stock.isLastTurn) return reach * aim.growth + extra;
    const next = Math.min(pool.max, wisdom + pool.perTurn);
    const races = (growth + stock.income) * aim.growth + themeCount * aim.theme + combos * aim.combo;
    const comboInHand = aim.comboInHand > 0 && this.holdsComboFor(last, used) ? aim.comboInHand : 0;
    return races + next * aim.wisdom + comboInHand + extra;
  }

  /**
   * The worth of the best run of further plays, among the places in `open`. The state is in the arguments,
   * so nothing is copied: this is a search's hottest loop.
   */
  private follow(
    playsLeft: number,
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
    const { hand, stock, aim } = this;
    let best = -GOAL_MET;
    let wanted = used;
    let choice = -1;
    for (let left = open; left !== 0;) {
      const place = 31 - Math.clz32(left & -left);
      const card = hand.at(place);
      // Another copy of the card would lead to the same runs.
      left &= ~hand.copiesOf(place);
      const combo = card.combos & last ? 1 : 0;
      const synergy = card.synergies & thisTurn ? stock.synergy : 0;
      const payout = combo || synergy ? card.resonating : card.alone;
      const familiar = sizeOf(card.themes & themes);
      const income = growthOf(card.passive, familiar);
      let gain = card.power + synergy + income + growthOf(payout, familiar);
      let bonus = (payout.cards - 1) * aim.card + income * stock.turnsLeft * aim.growth;
      if (card.counters & stock.counterable && !(card.primary & thisTurn)) {
        gain += this.ruleset.scoring.counter;
        bonus += stock.counterWorth;
      }
      const nowUsed = used | (1 << place);
      const wisdomLeft = Math.min(wisdom - card.cost + payout.wisdom, this.pool.max);
      const nowOpen = playsLeft > 1 ? hand.paidBy(wisdomLeft) & ~nowUsed : 0;
      const nowThemes = themes | card.themes;
      this.wanted = nowUsed;
      const worth = nowOpen
        ? this.follow(
            playsLeft - 1,
            nowUsed,
            nowOpen,
            growth + gain,
            wisdomLeft,
            nowThemes,
            combos + combo,
            card.primary,
            thisTurn | card.primary,
            extra + bonus,
          )
        : this.worth(
            nowUsed,
            growth + gain,
            wisdomLeft,
            nowThemes,
            combos + combo,
            card.primary,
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
    const { hand } = this;
    if (!(hand.combos & last)) return false;
    for (let place = 0; place < hand.size; place++)
      if (hand.at(place).combos & last && !(used & (1 << place))) return true;
    return false;
  }
}
