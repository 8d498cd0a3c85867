import { type Projection, put, remove } from '@parlor/event-store';
import type { Collection, CollectionEvent } from '../owned/collection';
import { Satchel } from './satchel.entity';

export const satchels: Projection<Collection, CollectionEvent> = {
  tables: [Satchel],
  project: ({
    id: playerId,
    state: { erased, packs, packsOpened, ink, puzzleStars, tutorialFinished, battlePacks },
  }) => [
    erased
      ? remove(Satchel, { playerId })
      : put(Satchel, { playerId, packs, packsOpened, ink, puzzleStars, tutorialFinished, battlePacks }),
  ],
};
