import { randomUUID } from 'node:crypto';
import type { Action } from '@parlor/card-rules';
import type { Command } from '@parlor/event-store';
import { isErased } from '../leaving/erasure';
import { type Match, type MatchEvent, seatOf } from '../play/match';
import { JournalEntry } from './journal-entry.entity';

/** Saves an answer in its move's transaction, so that neither is confirmed without the other. */
export function journalWriter(
  playerId: string,
  action: Action,
): Command<Match | null, MatchEvent>['alongside'] {
  if (action.type !== 'answerReflection' || action.answer === undefined) return undefined;
  // Postgres text cannot hold a NUL.
  const answer = action.answer.replaceAll('\0', '\ufffd');
  return async (sql, { id: battleId, at: writtenAt, events, state }) => {
    const answered = events.find((event) => event.type === 'ReflectionAnswered');
    const [match, seat] = seatOf(state, playerId);
    if (!answered || match.seats[seat].ai || (await isErased(sql, playerId))) return;
    const { cardId } = answered.card;
    await sql.insert(JournalEntry, { id: randomUUID(), playerId, battleId, cardId, answer, writtenAt });
  };
}
