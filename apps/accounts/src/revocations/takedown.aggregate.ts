import { cardRevoked, levelRevoked } from '@parlor/contracts';
import { type Aggregate, announce } from '@parlor/event-store';

export interface TakedownEvent {
  readonly type: 'LevelRevoked' | 'CardRevoked';
}

/** One stream for each level or card whose takedown had to be repeated. Its owner hears of it and acts. */
export const takedowns: Aggregate<null, TakedownEvent> = {
  category: 'takedown',
  initial: null,
  evolve: () => null,
  announce: ({ id, events }) =>
    events.map(({ type }) =>
      type === 'LevelRevoked'
        ? announce(levelRevoked, { levelId: id })
        : announce(cardRevoked, { cardId: id }),
    ),
};
