import type { Aggregate } from '@parlor/event-store';
import { satchels } from '../packs/satchels.projection';
import { rewardRecords } from '../rewards/reward-records.projection';
import { type Collection, type CollectionEvent, EMPTY_COLLECTION, evolveCollection } from './collection';
import { milestonesOf } from './milestones';
import { ownedCards } from './owned-cards.projection';

export const collections: Aggregate<Collection, CollectionEvent> = {
  category: 'collection',
  initial: EMPTY_COLLECTION,
  evolve: evolveCollection,
  projections: [ownedCards, satchels, rewardRecords],
  announce: milestonesOf,
  snapshots: { every: 50, shape: 1 },
};
