import { Controller } from '@nestjs/common';
import {
  type Call,
  type CustomCard,
  getCustomCard,
  getPlayedCard,
  revealCustomCard,
  sawCardPlayed,
} from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import { Checked, Serves } from '../http/serves';

type CardRoute = typeof getCustomCard | typeof getPlayedCard;

/** `collection` has a custom card's words, and `battles` knows who has seen it played. */
@Controller()
export class PlayedCardsController {
  constructor(private readonly rpc: Rpc) {}

  @Serves(getCustomCard)
  async forPlayer(@Checked() call: Call<typeof getCustomCard>): Promise<CustomCard> {
    return this.revealIfPlayed(await this.rpc.call(getCustomCard, call), call);
  }

  @Serves(getPlayedCard)
  async forAnyone(@Checked() call: Call<typeof getPlayedCard>): Promise<CustomCard> {
    return this.revealIfPlayed(await this.rpc.call(getPlayedCard, call), { ...call, playerId: null });
  }

  /** Knowing the id is not enough: a finished battle's shuffle proof names the cards that were never drawn. */
  private async revealIfPlayed(
    card: CustomCard,
    { input: { id, battleId }, ...caller }: Call<CardRoute>,
  ): Promise<CustomCard> {
    if (card.words !== 'private' || !battleId) return card;
    const { played } = await this.rpc.call(sawCardPlayed, { ...caller, input: { id: battleId, cardId: id } });
    return played ? this.rpc.call(revealCustomCard, { ...caller, input: { id } }) : card;
  }
}
