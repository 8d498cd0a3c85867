import { Controller } from '@nestjs/common';
import { type Call, exportPlayerData, type Heard, playerDeleted, type ReplyOf } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers, Hears } from '@parlor/messaging';
import { shelves } from '../editing/shelf.aggregate';
import { DeckName } from '../library/deck-name.entity';
import { Library } from '../library/library';

@Controller()
export class LeavingController {
  constructor(
    private readonly store: EventStore,
    private readonly library: Library,
  ) {}

  /** The limit on decks keeps this to one page. */
  @Answers(exportPlayerData)
  async export({ playerId }: Call<typeof exportPlayerData>): Promise<ReplyOf<typeof exportPlayerData>> {
    return { sections: { decks: (await this.library.read(playerId)).decks } };
  }

  @Hears(playerDeleted)
  async erase({ data: { playerId } }: Heard<typeof playerDeleted>): Promise<void> {
    await this.store.streams(shelves).execute(playerId, {
      decide: ({ closed }) => (closed ? [] : [{ type: 'ShelfClosed' }]),
      alongside: (sql) => sql.delete(DeckName, { playerId }),
    });
  }
}
