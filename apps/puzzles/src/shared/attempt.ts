import { add, type Aggregate, put } from '@parlor/event-store';
import type { Move } from '@parlor/puzzle-rules';
import type { Score } from '../progress/score';
import { AttemptRecord, LevelTally } from './shared.entities';

/** One player at one published level. A stream for each pair is what counts a player once. */
export type Attempt = AttemptRecord | null;

interface Pair {
  readonly playerId: string;
  readonly levelId: string;
}

export type AttemptEvent =
  | ({ readonly type: 'AttemptStarted' } & Pair)
  | ({ readonly type: 'AttemptCleared'; readonly solution: readonly Move[] } & Score);

export const attemptId = ({ levelId, playerId }: Pair): string => `${levelId}/${playerId}`;

export const decideStart = (attempt: Attempt, pair: Pair): AttemptEvent[] =>
  attempt ? [] : [{ type: 'AttemptStarted', ...pair }];

export function decideClear(
  attempt: Attempt,
  pair: Pair,
  score: Score,
  solution: readonly Move[],
): AttemptEvent[] {
  if (score.moves >= (attempt?.bestMoves ?? Infinity)) return [];
  return [...decideStart(attempt, pair), { type: 'AttemptCleared', ...score, solution }];
}

export const attempts: Aggregate<Attempt, AttemptEvent> = {
  category: 'attempt',
  initial: null,
  evolve: (attempt, event) =>
    event.type === 'AttemptStarted'
      ? { playerId: event.playerId, levelId: event.levelId, bestMoves: null }
      : attempt && { ...attempt, bestMoves: event.moves },
  projections: [
    {
      tables: [AttemptRecord, LevelTally],
      project: ({ before, state }) => {
        if (!state) return [];
        const amounts = { plays: before ? 0 : 1, clears: state.bestMoves && !before?.bestMoves ? 1 : 0 };
        return [put(AttemptRecord, state), add(LevelTally, { id: state.levelId }, amounts)];
      },
    },
  ],
};
