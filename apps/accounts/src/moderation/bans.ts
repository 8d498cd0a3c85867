import type { Problem } from '@parlor/contracts';
import type { EntityManager } from 'typeorm';
import { banned } from './moderation';

/** What a banned player is told. There is none for anyone else. */
export async function banOf(sql: EntityManager, playerId: string): Promise<Problem | undefined> {
  const [row] = await sql.query<{ message: string | null }[]>(
    `SELECT ban_message AS message FROM accounts.profiles JOIN accounts.identities USING (player_id)
     WHERE player_id = $1 AND banned`,
    [playerId],
  );
  return row && banned(row.message);
}
