import type { Aggregate } from '@parlor/event-store';
import { countLevels } from '../puzzles/count-levels';
import { Tally } from '../tallies/tally.entity';
import { countPlayer } from './count-player';
import { evolveActivity, NO_ACTIVITY, type PlayerActivity, type ActivityEvent } from './player-activity';

export const activities: Aggregate<PlayerActivity, ActivityEvent> = {
  category: 'trail',
  initial: NO_ACTIVITY,
  evolve: evolveActivity,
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
