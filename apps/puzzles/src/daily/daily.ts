import type { Aggregate } from '@parlor/event-store';
import type { Level } from '@parlor/puzzle-rules';

interface DailySet {
  readonly type: 'DailySet';
  readonly level: Level;
}

/** One stream for each date. Its one event holds the board, so no change to the generator can alter it. */
export const dailies: Aggregate<Level | null, DailySet> = {
  category: 'daily',
  initial: null,
  evolve: (_unset, { level }) => level,
};

export const decideSetting = (set: Level | null, level: Level): DailySet[] =>
  set ? [] : [{ type: 'DailySet', level }];
