import { add, type Aggregate, put, remove } from '@parlor/event-store';
import { LevelTally, PublishedLevel } from './shared.entities';
import { evolveWorkshop, type Workshop, type WorkshopEvent } from './workshop';

export const workshops: Aggregate<Workshop, WorkshopEvent> = {
  category: 'workshop',
  initial: { left: false, levelIds: [], publishedAt: [] },
  evolve: evolveWorkshop,
  snapshots: { every: 50, shape: 1 },
  projections: [
    {
      tables: [PublishedLevel, LevelTally],
      project: ({ id: authorId, events }) =>
        events.flatMap((event) => {
          if (event.type === 'PlayerLeft') return [remove(PublishedLevel, { authorId })];
          if (event.type === 'LevelTakenDown') return [remove(PublishedLevel, { id: event.levelId })];
          const { levelId: id, layout, par, at } = event;
          return [
            put(PublishedLevel, { id, authorId, layout, par, publishedAt: new Date(at) }),
            add(LevelTally, { id }, { plays: 0, clears: 0 }),
          ];
        }),
    },
  ],
};
