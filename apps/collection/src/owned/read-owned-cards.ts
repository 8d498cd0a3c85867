import type { listCollection, ReplyOf } from '@parlor/contracts';
import type { EntityManager } from 'typeorm';
import { isMastered, masteryProgress } from './mastery';
import { OwnedCard } from './owned-card.entity';

export async function readOwnedCards(
  sql: EntityManager,
  playerId: string,
): Promise<ReplyOf<typeof listCollection>['items']> {
  const owned = await sql.find(OwnedCard, { where: { playerId }, order: { cardId: 'ASC' } });
  return owned.map(({ playerId: _owner, ...card }) => ({
    ...card,
    mastered: isMastered(card.playCount, card.winCount),
    masteryProgress: masteryProgress(card.playCount, card.winCount),
  }));
}
