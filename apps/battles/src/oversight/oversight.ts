import { Problem } from '@parlor/contracts';
import { decideInMatch, type Match, type MatchEvent } from '../play/match';

export function existing(match: Match | null | undefined): Match {
  if (!match) throw new Problem(404, 'battle_not_found', 'There is no such battle.');
  return match;
}

export function decideAbort(state: Match | null, now: number): MatchEvent[] {
  const match = existing(state);
  if (match.battle.status === 'ended')
    throw new Problem(409, 'battle_ended', 'This battle has already ended.');
  return decideInMatch(match, { type: 'abort', now });
}
