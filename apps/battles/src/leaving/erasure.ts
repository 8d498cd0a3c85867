import type { EntityManager } from 'typeorm';
import { JournalEntry } from '../journal/journal-entry.entity';

const journalOf = (playerId: string): string[] => [`battles.journal.${playerId}`];

export async function eraseJournal(sql: EntityManager, playerId: string): Promise<void> {
  // Held to the end of the transaction, so that an answer on its way cannot slip in behind the erasure.
  await sql.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', journalOf(playerId));
  await sql.query('INSERT INTO battles.erased_players VALUES ($1) ON CONFLICT DO NOTHING', [playerId]);
  await sql.delete(JournalEntry, { playerId });
}

export async function isErased(sql: EntityManager, playerId: string): Promise<boolean> {
  // Shared, or two replicas that batch the same players' answers in another order would deadlock.
  await sql.query('SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))', journalOf(playerId));
  const found = await sql.query<unknown[]>('SELECT 1 FROM battles.erased_players WHERE player_id = $1', [
    playerId,
  ]);
  return found.length > 0;
}
