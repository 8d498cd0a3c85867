import { Injectable } from '@nestjs/common';
import { CATALOG } from '@parlor/card-catalog';
import { type CardPool, cardPool } from '@parlor/card-decks';
import { type CustomCard, isCustomCardId, listCollection, listCustomCards } from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';

const CATALOGUE_ALONE = cardPool(CATALOG.cards);

/** Asks the collection service what a player owns, and only as much as the cards in question need. */
@Injectable()
export class Ownership {
  constructor(private readonly rpc: Rpc) {}

  async toSave(playerId: string, cardIds: readonly string[]): Promise<CardPool> {
    if (cardIds.length === 0) return CATALOGUE_ALONE;
    const [{ items: collection }, customCards] = await Promise.all([
      this.rpc.call(listCollection, { playerId, input: {} }),
      cardIds.some(isCustomCardId) ? this.customCards(playerId) : [],
    ]);
    return cardPool(CATALOG.cards, { collection, customCards });
  }

  /** For saved decks. The catalogue cards that a deck may hold are never taken away, but custom ones are. */
  async toPlay(playerId: string, cardIds: readonly string[]): Promise<CardPool> {
    if (!cardIds.some(isCustomCardId)) return CATALOGUE_ALONE;
    return cardPool(CATALOG.cards, { customCards: await this.customCards(playerId) });
  }

  private async customCards(playerId: string): Promise<CustomCard[]> {
    const { items } = await this.rpc.call(listCustomCards, { playerId, input: {} });
    return items;
  }
}
