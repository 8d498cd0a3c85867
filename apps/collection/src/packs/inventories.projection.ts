import { type Projection, put, remove } from '@parlor/event-store';
import type { Collection, CollectionEvent } from '../owned/collection';
import { Inventory } from './inventory.entity';

export const inventories: Projection<Collection, CollectionEvent> = {
  tables: [Inventory],
  project: ({
    id: playerId,
    state: { erased, packs, packsOpened, ink, puzzleStars, tutorialFinished, battlePacks },
  }) => [
    erased
      ? remove(Inventory, { playerId })
      : put(Inventory, { playerId, packs, packsOpened, ink, puzzleStars, tutorialFinished, battlePacks }),
  ],
};
