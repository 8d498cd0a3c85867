import type { Payout } from '../simulator/piece';
import type { Table } from '../simulator/table';
import type { Aim } from './aims';

export const GOAL_MET = 100_000;
/** A battle takes about this many turns, which prices a passive. */
const TURNS_IN_A_RACE = 5;

export const growthOf = (payout: Payout | null, familiarThemes: number): number =>
  payout ? payout.growth + payout.perFamiliarTheme * familiarThemes : 0;

/** What holds for the mover whichever card comes next. It is refilled in place, because playouts allocate nothing. */
export class Stock {
  /** The growth that passives will give this turn, and what releasing the best of them would add. */
  income = 0;
  releaseGain = 0;
  releasePlace = -1;
  turnsLeft = 0;
  isLastTurn = false;
  counterWorth = 0;

  constructor(private readonly table: Table) {}

  take(aim: Aim): void {
    const { table } = this;
    const { mover, waiter, ruleset } = table;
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
}
