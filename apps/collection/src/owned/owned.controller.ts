import { Controller } from '@nestjs/common';
import {
  type Call,
  dropFavourite,
  grantStarterCards,
  type Heard,
  listCollection,
  playerRegistered,
  rankFavourite,
  type ReplyOf,
} from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers, Hears } from '@parlor/messaging';
import { DataSource } from 'typeorm';
import { knownCard } from '../catalog/known-card';
import { collections } from './collection.aggregate';
import { Collector } from './collector';
import { decideDrop, decideRank } from './favourites';
import { decideStarter } from './gaining';
import { readOwnedCards } from './read-owned-cards';

@Controller()
export class OwnedController {
  constructor(
    private readonly store: EventStore,
    private readonly collector: Collector,
    private readonly dataSource: DataSource,
  ) {}

  @Answers(listCollection)
  async list({ playerId }: Call<typeof listCollection>): Promise<ReplyOf<typeof listCollection>> {
    return { items: await readOwnedCards(this.dataSource.manager, playerId) };
  }

  @Answers(grantStarterCards)
  async grantStarter({
    playerId,
  }: Call<typeof grantStarterCards>): Promise<ReplyOf<typeof grantStarterCards>> {
    await this.store.streams(collections).execute(playerId, { creates: true, decide: decideStarter });
    return {};
  }

  /** The gateway asks for the grant at once; this finishes the job if it could not. */
  @Hears(playerRegistered)
  async welcome({ data }: Heard<typeof playerRegistered>): Promise<void> {
    await this.grantStarter({ playerId: data.playerId, input: {} });
  }

  @Answers(rankFavourite)
  async rank({ playerId, input }: Call<typeof rankFavourite>): Promise<ReplyOf<typeof rankFavourite>> {
    const { state } = await this.collector.command(playerId, 'rank', input.commandId, (collection) =>
      decideRank(collection, knownCard(input.cardId), input.rank),
    );
    return { cardIds: state.favourites };
  }

  @Answers(dropFavourite)
  async drop({ playerId, input }: Call<typeof dropFavourite>): Promise<ReplyOf<typeof dropFavourite>> {
    const { state } = await this.collector.command(playerId, 'drop', input.commandId, (collection) =>
      decideDrop(collection, knownCard(input.cardId)),
    );
    return { cardIds: state.favourites };
  }
}
