import { type Projection, put, remove } from '@parlor/event-store';
import type { Match, MatchEvent } from '../play/match';
import { Timer } from './timer.entity';

export const timers: Projection<Match | null, MatchEvent> = {
  tables: [Timer],
  project({ id: battleId, before, state }) {
    const deadline = state?.battle.deadline;
    if (!deadline) return [remove(Timer, { battleId })];
    return before ? [] : [put(Timer, { battleId, dueAt: new Date(deadline) })];
  },
};
