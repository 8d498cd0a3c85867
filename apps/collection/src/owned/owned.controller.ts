import { Controller } from '@nestjs/common';
import { RULESET } from '@parlor/card-rules';
import {
  type Call,
  grantStarterCards,
  type Heard,
  listCollection,
  playerRegistered,
  type ReplyOf,
} from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers, Hears } from '@parlor/messaging';
import { DataSource } from 'typeorm';
import { collections, decideStarter } from './collection';
import { OwnedCard } from './owned-card.entity';

@Controller()
export class OwnedController {
  constructor(
    private readonly store: EventStore,
    private readonly dataSource: DataSource,
  ) {}

  @Answers(listCollection)
  async list({ playerId }: Call<typeof listCollection>): Promise<ReplyOf<typeof listCollection>> {
    const owned = await this.dataSource.manager.find(OwnedCard, {
      where: { playerId },
      order: { cardId: 'ASC' },
    });
    const { plays, wins } = RULESET.mastery;
    const items = owned.map(({ playerId: _owner, ...card }) => ({
      ...card,
      mastered: card.playCount >= plays && card.winCount >= wins,
    }));
    return { items };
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
}
