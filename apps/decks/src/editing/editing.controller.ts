import { Controller } from '@nestjs/common';
import { type Call, grantStarterDecks, type Heard, playerRegistered, type ReplyOf } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers, Hears } from '@parlor/messaging';
import { decideStarter, shelves } from './shelf';

@Controller()
export class EditingController {
  constructor(private readonly store: EventStore) {}

  @Answers(grantStarterDecks)
  async grantStarter({
    playerId,
  }: Call<typeof grantStarterDecks>): Promise<ReplyOf<typeof grantStarterDecks>> {
    await this.store
      .streams(shelves)
      .execute(playerId, { creates: true, decide: (shelf) => decideStarter(shelf, playerId) });
    return {};
  }

  /** The gateway asks for the grant at once; this finishes the job if it could not. */
  @Hears(playerRegistered)
  async welcome({ data }: Heard<typeof playerRegistered>): Promise<void> {
    await this.grantStarter({ playerId: data.playerId, input: {} });
  }
}
