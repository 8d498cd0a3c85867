import type { Aggregate } from '@parlor/event-store';
import { countLevels } from '../puzzles/count-levels';
import { Tally } from '../tallies/tally.entity';
import { countPlayer } from './count-player';
import { evolveTrail, NO_TRAIL, type Trail, type TrailEvent } from './trail';

export const trails: Aggregate<Trail, TrailEvent> = {
  category: 'trail',
  initial: NO_TRAIL,
  evolve: evolveTrail,
  snapshots: { every: 200, shape: 1 },
  projections: [
    {
      tables: [Tally],
      project: ({ before, state }) => [
        ...countPlayer(before, state),
        ...countLevels(before.levels, state.levels),
      ],
    },
  ],
};
