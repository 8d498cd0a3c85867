import { Controller } from '@nestjs/common';
import {
  type Call,
  exportPlayerData,
  type Heard,
  MAX_PAGE_SIZE,
  playerDeleted,
  type ReplyOf,
} from '@parlor/contracts';
import { Answers, Hears } from '@parlor/messaging';
import { newestFirst } from '@parlor/service-kit';
import { ChallengeBook, statusNow } from '../challenges/challenge-book';
import { decideLeaving } from '../challenges/challenges';
import { Lobby } from '../lobby/lobby';

@Controller()
export class LeavingController {
  constructor(
    private readonly lobby: Lobby,
    private readonly book: ChallengeBook,
  ) {}

  @Answers(exportPlayerData)
  async export({
    playerId,
    input,
  }: Call<typeof exportPlayerData>): Promise<ReplyOf<typeof exportPlayerData>> {
    const page = { cursor: input.cursor, limit: MAX_PAGE_SIZE };
    const { items, nextCursor } = await newestFirst(
      this.book.records,
      { challengerId: playerId },
      ['createdAt', 'id'],
      page,
    );
    return {
      sections: { challenges: items.map((record) => ({ ...record, status: statusNow(record) })) },
      nextCursor,
    };
  }

  /** Nothing here is personal, so leaving only takes the player out of everyone's way. */
  @Hears(playerDeleted)
  async forget({ data }: Heard<typeof playerDeleted>): Promise<void> {
    await this.lobby.seekers.execute(data.playerId, { decide: decideLeaving });
  }
}
