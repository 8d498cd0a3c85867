import { CATALOG, STARTER_COLLECTION } from '@parlor/card-catalog';
import { ParlorApi } from '@parlor/client';
import { listCollection, mintCodes } from '@parlor/contracts';
import type { Reachable } from '@parlor/testbed';
import type { Player } from './players';

/** No new player owns it, and a deck can hold three. */
export const GIFT = CATALOG.cards.find(
  ({ id, rarity, wisdomCost }) =>
    rarity === 'common' && wisdomCost > 1 && !STARTER_COLLECTION.some(({ cardId }) => cardId === id),
)!;

export async function mint({ origin, settings }: Reachable, cardIds = [GIFT.id], commandId?: string) {
  const admin = new ParlorApi({ origin, token: settings.ADMIN_TOKEN });
  return (await admin.call(mintCodes, { cardIds, commandId })).items.map(({ code }) => code);
}

export const ownedBy = async (player: Player, id = GIFT.id) =>
  (await player.call(listCollection)).items.find(({ cardId }) => cardId === id);
