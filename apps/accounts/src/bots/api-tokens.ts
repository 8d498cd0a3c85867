import type { ApiToken } from '@parlor/contracts';
import { type EntityManager, IsNull, Not } from 'typeorm';
import { Session } from '../sessions/session.entity';

export async function apiTokensOf(sql: EntityManager, playerId: string): Promise<ApiToken[]> {
  const sessions = await sql.find(Session, {
    where: { playerId, apiTokenName: Not(IsNull()) },
    order: { openedAt: 'DESC' },
  });
  return sessions.map(({ id, apiTokenName, openedAt, seenAt }) => ({
    id,
    name: apiTokenName ?? '',
    createdAt: openedAt.toISOString(),
    seenAt: seenAt.toISOString(),
  }));
}
