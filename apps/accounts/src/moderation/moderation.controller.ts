import { Controller } from '@nestjs/common';
import { banPlayer, type Call, nameKey, renamePlayer, type ReplyOf, unbanPlayer } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers, Pushes } from '@parlor/messaging';
import { Identity } from '../players/identity.entity';
import { players } from '../players/player.aggregate';
import { Leaderboard } from '../ranks/leaderboard';
import { Revocations } from '../revocations/revocations';
import { Sessions } from '../sessions/sessions';
import { decideModeration } from './moderation';

@Controller()
export class ModerationController {
  constructor(
    private readonly store: EventStore,
    private readonly sessions: Sessions,
    private readonly revocations: Revocations,
    private readonly leaderboard: Leaderboard,
    private readonly pushes: Pushes,
  ) {}

  @Answers(banPlayer)
  async ban({ input }: Call<typeof banPlayer>): Promise<ReplyOf<typeof banPlayer>> {
    await this.moderate(input, 'Banned', { banMessage: input.message ?? null });
    await this.sessions.tellGateways(input.id);
    return {};
  }

  @Answers(unbanPlayer)
  async unban({ input }: Call<typeof unbanPlayer>): Promise<ReplyOf<typeof unbanPlayer>> {
    await this.moderate(input, 'Unbanned', { banMessage: null });
    await this.sessions.tellGateways(input.id);
    return {};
  }

  @Answers(renamePlayer)
  async rename({ input }: Call<typeof renamePlayer>): Promise<ReplyOf<typeof renamePlayer>> {
    const { nickname } = input;
    await this.moderate(input, 'RenamedByAdmin', { nickname, nicknameKey: nameKey(nickname) });
    this.pushes.news(input.id, 'profile');
    return {};
  }

  private async moderate(
    { id: playerId, commandId }: { id: string; commandId?: string },
    type: 'Banned' | 'Unbanned' | 'RenamedByAdmin',
    identity: Partial<Identity>,
  ): Promise<void> {
    const outcome = await this.revocations.recording((note) =>
      this.store.streams(players).execute(playerId, {
        commandId: commandId && `${type}/${commandId}`,
        decide: (player) => decideModeration(player, type),
        async alongside(sql) {
          await sql.update(Identity, { playerId }, identity);
          if (type !== 'RenamedByAdmin')
            await note(sql, { type: type === 'Banned' ? 'banned' : 'unbanned', playerId });
        },
      }),
    );
    void this.leaderboard.follow(outcome);
  }
}
