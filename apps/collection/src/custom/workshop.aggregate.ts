import { type Aggregate, patch, put, type RowChange } from '@parlor/event-store';
import { MadeCard } from './made-card.entity';
import { evolveWorkshop, type Workshop, type WorkshopEvent } from './workshop';

function rowChangeOf(event: WorkshopEvent, ownerId: string, createdAt: Date): RowChange {
  switch (event.type) {
    case 'CustomCardMade': {
      const { stats, composer } = event;
      return put(MadeCard, { cardId: stats.id, ownerId, stats, composer, createdAt });
    }
    case 'CustomCardDeleted':
      return patch(MadeCard, { cardId: event.cardId }, { ownerId: null });
    case 'WorkshopClosed':
      return patch(MadeCard, { ownerId }, { ownerId: null });
  }
}

export const workshops: Aggregate<Workshop, WorkshopEvent> = {
  category: 'workshop',
  initial: { cardIds: [], lastDay: 0, madeThatDay: 0, closed: false },
  evolve: evolveWorkshop,
  projections: [
    {
      tables: [MadeCard],
      project: ({ id, at, events }) => events.map((event) => rowChangeOf(event, id, at)),
    },
  ],
  snapshots: { every: 50, shape: 1 },
};
