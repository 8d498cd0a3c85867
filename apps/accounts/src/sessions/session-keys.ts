import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';

/**
 * The key that a session's tokens carry. It takes the gateway's seed and this row's salt, so neither
 * AUTH_SECRET nor the database gives it alone, and a repeated request gets the same one.
 */
export async function issueKey(
  sql: EntityManager,
  sessionId: string,
  { seed, isFirstToken }: { seed: string; isFirstToken: boolean },
): Promise<string | undefined> {
  const keepWith = async (salt: string): Promise<string | undefined> => {
    const key = createHmac('sha256', salt).update(`key ${seed}`).digest('base64url');
    // A late repeat of the request that opened a keyless session must leave its first token working.
    const [, changed] = await sql.query<[unknown, number]>(
      `UPDATE accounts.sessions SET salt = $2, key_hashes = array_append(array_remove(key_hashes, $3), $3),
         keyless_until = CASE WHEN $4 AND opened_at > now() - interval '10 minutes' THEN 'epoch' ELSE keyless_until END
       WHERE id = $1 AND coalesce(salt, $2) = $2`,
      [sessionId, salt, createHash('sha256').update(key).digest('base64url'), isFirstToken],
    );
    return changed > 0 ? key : undefined;
  };
  const key = await keepWith(randomBytes(16).toString('base64url'));
  if (key) return key;
  const [row] = await sql.query<{ salt: string }[]>('SELECT salt FROM accounts.sessions WHERE id = $1', [
    sessionId,
  ]);
  return row && keepWith(row.salt);
}

/** Not at once, because requests with the old cookie may still be on their way. */
export async function retireKeyless(sql: EntityManager, playerId: string, sessionId: string): Promise<void> {
  await sql.query(
    `UPDATE accounts.sessions SET keyless_until = now() + interval '1 hour'
     WHERE id = $1 AND player_id = $2 AND keyless_until IS NULL`,
    [sessionId, playerId],
  );
}
