import { Controller } from '@nestjs/common';
import { type Call, exportPlayerData, type Heard, id, playerDeleted, type ReplyOf } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers, Hears } from '@parlor/messaging';
import { pageOf, readCursor } from '@parlor/service-kit';
import { DataSource, MoreThan } from 'typeorm';
import { CardWords } from '../custom/card-words.entity';
import { CustomCards } from '../custom/custom-cards';
import { decideClose } from '../custom/workshop';
import { workshops } from '../custom/workshop.aggregate';
import { Collector } from '../owned/collector';
import { readOwnedCards } from '../owned/read-owned-cards';
import { Inventory } from '../packs/inventory.entity';
import { RewardRecord } from '../rewards/reward-record.entity';

type Exported = ReplyOf<typeof exportPlayerData>;

const REWARDS_A_PAGE = 500;

@Controller()
export class LeavingController {
  constructor(
    private readonly store: EventStore,
    private readonly collector: Collector,
    private readonly dataSource: DataSource,
    private readonly customCards: CustomCards,
  ) {}

  /** Only the rewards grow without limit, so they alone are paged. */
  @Answers(exportPlayerData)
  async export({ playerId, input }: Call<typeof exportPlayerData>): Promise<Exported> {
    const after = readCursor(input.cursor, id);
    const records = await this.dataSource.manager.find(RewardRecord, {
      where: { playerId, ...(after && { battleId: MoreThan(after) }) },
      order: { battleId: 'ASC' },
      take: REWARDS_A_PAGE + 1,
    });
    const { items, nextCursor } = pageOf(records, REWARDS_A_PAGE, ({ battleId }) => battleId);
    const battleRewards = items.map(({ battleId, reward }) => ({ battleId, ...reward }));
    return {
      sections: { ...(!after && (await this.firstPage(playerId, input.forAdmin))), battleRewards },
      nextCursor,
    };
  }

  @Hears(playerDeleted)
  async erase({ id: eventId, data: { playerId } }: Heard<typeof playerDeleted>): Promise<void> {
    await this.collector.count(playerId, 'erase', eventId, () => [{ type: 'CollectionErased' }]);
    // Closing the stream also refuses a card that a model is still writing.
    await this.store.streams(workshops).execute(playerId, {
      decide: decideClose,
      alongside: (sql) => sql.delete(CardWords, { playerId }),
    });
  }

  private async firstPage(playerId: string, forAdmin = false): Promise<Exported['sections']> {
    const sql = this.dataSource.manager;
    return {
      collection: await readOwnedCards(sql, playerId),
      satchel: await sql.findBy(Inventory, { playerId }),
      // The thought behind a card is as private as a journal.
      customCards: await (forAdmin
        ? this.customCards.ownedBy(playerId)
        : this.customCards.exportFor(playerId)),
    };
  }
}
