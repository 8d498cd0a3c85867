import { Injectable } from '@nestjs/common';
import { EventStore } from '@parlor/event-store';
import type { Level } from '@parlor/puzzle-rules';
import { Clock } from '@parlor/service-kit';
import { SolverPool } from '../solving/solver-pool';
import { refuseUnlessOpen } from './opening-hours';
import { dailies, decideSetting } from './daily';

/** Gives each open date's puzzle, and makes it for the first who asks. */
@Injectable()
export class DailyPuzzles {
  private readonly making = new Map<string, Promise<Level>>();

  constructor(
    private readonly store: EventStore,
    private readonly pool: SolverPool,
    private readonly clock: Clock,
  ) {}

  async puzzleOf(date: string): Promise<Level> {
    refuseUnlessOpen(date, this.clock.now());
    const { state } = await this.store.streams(dailies).read(date);
    if (state) return state;
    const made = this.making.get(date) ?? this.make(date).finally(() => this.making.delete(date));
    this.making.set(date, made);
    return made;
  }

  /** Two replicas may both make it; the one that is stored first is everyone's. */
  private async make(date: string): Promise<Level> {
    const level = await this.pool.makeDaily(date);
    const { state } = await this.store
      .streams(dailies)
      .execute(date, { creates: true, decide: (set) => decideSetting(set, level) });
    return state ?? level;
  }
}
