import {
  synergyGrowth,
  type Battle,
  type CardInstance,
  type Ruleset,
  type Side,
  type TableCard,
  type Theme,
} from '@parlor/card-rules';
import type { Aim } from './aims';
import { moverOf, waiterOf, type Table } from './table';
import { growthOf, THEME_BITS, type ThemeSet } from './traits';

export const GOAL_MET = 100_000;
/** A battle takes about this many turns, which prices a passive. */
const TURNS_IN_A_RACE = 5;

/** How far a side is along the race that it is nearest to finishing, from 0 to 1. */
export function progressOf({ growth, themes, combos }: Side, { victory }: Ruleset): number {
  // Squared, because the last themes are the hardest to find.
  const byThemes = (themes.length / victory.themes) ** 2;
  return Math.min(1, Math.max(growth / victory.growth, byThemes, combos / victory.combos));
}

/** What holds for the mover whichever card comes next. It is refilled in place at every step of a playout. */
export class Stock {
  themes: ThemeSet = 0;
  /** The primary themes of this turn's cards, of the last card, and of the card that may be countered. */
  thisTurn: ThemeSet = 0;
  last: ThemeSet = 0;
  counterable: ThemeSet = 0;
  synergy = 0;
  /** The growth that passives will give this turn, and what releasing the best of them would add. */
  income = 0;
  releaseGain = 0;
  bestRelease: TableCard | null = null;
  turnsLeft = 0;
  isLastTurn = false;
  counterWorth = 0;
  private themeList: Side['themes'] = [];

  constructor(private readonly table: Table) {}

  take(battle: Battle, aim: Aim): void {
    const { table } = this;
    const { ruleset } = table;
    const mover = moverOf(battle);
    const waiter = waiterOf(battle);
    this.takeThemes(mover.themes);
    this.last = this.primaryOf(mover.lastPlayed);
    this.counterable = this.primaryOf(waiter.counterable);
    this.synergy = synergyGrowth(mover.boosted, ruleset);
    this.takeTableCards(mover);
    const threat = progressOf(waiter, ruleset);
    this.isLastTurn = (battle.currentSeat === 1 && threat === 1) || battle.round >= ruleset.victory.lastRound;
    this.turnsLeft = ((1 - Math.max(threat, progressOf(mover, ruleset))) * TURNS_IN_A_RACE) | 0;
    const { counterLoss } = ruleset.scoring;
    const undoesWin =
      waiter.growth >= ruleset.victory.growth && waiter.growth - counterLoss < ruleset.victory.growth;
    this.counterWorth = undoesWin ? GOAL_MET / 2 : Math.min(counterLoss, waiter.growth) * aim.growth;
  }

  /** The list mostly begins as it did at the last step, so only the rest is looked up. */
  private takeThemes(themes: Side['themes']): void {
    const before = this.themeList;
    let same = 0;
    while (same < before.length && same < themes.length && before[same] === themes[same]) same++;
    if (same < before.length) this.themes = same = 0;
    while (same < themes.length) this.themes |= THEME_BITS[themes[same++] as Theme];
    this.themeList = themes;
  }

  private takeTableCards({ inPlay, playedThisTurn, releasedThisTurn }: Side): void {
    const { table } = this;
    this.thisTurn = this.income = this.releaseGain = 0;
    this.bestRelease = null;
    for (const card of playedThisTurn) {
      const { primary, passive } = table.traits(card.cardId);
      this.thisTurn |= primary;
      this.income += growthOf(passive, card.familiarThemes);
    }
    for (const card of inPlay) {
      const growth = growthOf(table.traits(card.cardId).passive, card.familiarThemes);
      const gain = growth * (table.ruleset.effects.releaseFirings - 1);
      this.income += growth;
      if (releasedThisTurn || gain <= this.releaseGain) continue;
      this.releaseGain = gain;
      this.bestRelease = card;
    }
  }

  private primaryOf(card: CardInstance | null): ThemeSet {
    return card ? this.table.traits(card.cardId).primary : 0;
  }
}
