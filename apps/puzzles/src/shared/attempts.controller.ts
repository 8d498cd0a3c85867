import { Controller } from '@nestjs/common';
import { type Call, playSharedLevel, type ReplyOf, solveSharedLevel } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers } from '@parlor/messaging';
import { refuseIfLeft } from '../leaving/presence';
import { puzzlers } from '../progress/puzzler.aggregate';
import { scoreOf } from '../progress/score';
import { attemptId, attempts, decideClear, decideStart } from './attempt';
import { Gallery } from './gallery';
import type { PublishedLevel } from './shared.entities';

/** Counts plays and clears. An author's own are left out. */
@Controller()
export class AttemptsController {
  constructor(
    private readonly store: EventStore,
    private readonly gallery: Gallery,
  ) {}

  @Answers(playSharedLevel)
  async play({ playerId, input }: Call<typeof playSharedLevel>): Promise<ReplyOf<typeof playSharedLevel>> {
    const { id: levelId, authorId } = await this.levelFor(playerId, input.id);
    if (authorId === playerId) return {};
    const pair = { playerId, levelId };
    await this.store.streams(attempts).execute(attemptId(pair), {
      commandId: input.commandId && `play/${input.commandId}`,
      decide: (attempt) => decideStart(attempt, pair),
    });
    return {};
  }

  @Answers(solveSharedLevel)
  async solve({ playerId, input }: Call<typeof solveSharedLevel>): Promise<ReplyOf<typeof solveSharedLevel>> {
    const { id: levelId, authorId, layout, par } = await this.levelFor(playerId, input.id);
    const score = scoreOf({ ...layout, par }, input.moves);
    if (authorId === playerId) return score;
    const pair = { playerId, levelId };
    const { events } = await this.store.streams(attempts).execute(attemptId(pair), {
      commandId: input.commandId && `solve/${input.commandId}`,
      decide: (attempt) => decideClear(attempt, pair, score, input.moves),
    });
    const { moves, stars } = events.find((event) => event.type === 'AttemptCleared') ?? score;
    return { moves, stars };
  }

  private async levelFor(playerId: string, levelId: string): Promise<PublishedLevel> {
    refuseIfLeft((await this.store.streams(puzzlers).read(playerId)).state);
    return this.gallery.find(levelId);
  }
}
