import { Controller } from '@nestjs/common';
import { banPlayer, type Call, nameKey, renamePlayer, type ReplyOf, unbanPlayer } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers, Pushes } from '@parlor/messaging';
import { DataSource } from 'typeorm';
import { Identity } from '../players/identity.entity';
import { players } from '../players/player.aggregate';
import { Leaderboard } from '../ranks/leaderboard';
import { Session } from '../sessions/session.entity';
import { banOf } from './bans';
import { decideModeration } from './moderation';

@Controller()
export class ModerationController {
  constructor(
    private readonly store: EventStore,
    private readonly dataSource: DataSource,
    private readonly leaderboard: Leaderboard,
    private readonly pushes: Pushes,
  ) {}

  @Answers(banPlayer)
  async ban({ input }: Call<typeof banPlayer>): Promise<ReplyOf<typeof banPlayer>> {
    await this.moderate(input, 'Banned', { banMessage: input.message ?? null });
    await this.tellGateways(input.id);
    return {};
  }

  @Answers(unbanPlayer)
  async unban({ input }: Call<typeof unbanPlayer>): Promise<ReplyOf<typeof unbanPlayer>> {
    await this.moderate(input, 'Unbanned', { banMessage: null });
    await this.tellGateways(input.id);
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
    const outcome = await this.store.streams(players).execute(playerId, {
      commandId: commandId && `${type}/${commandId}`,
      decide: (player) => decideModeration(player, type),
      alongside: (sql) => sql.update(Identity, { playerId }, identity),
    });
    void this.leaderboard.follow(outcome);
  }

  /** It says how things stand now, so that a late repeat of a ban cannot undo its lifting. */
  private async tellGateways(playerId: string): Promise<void> {
    const sql = this.dataSource.manager;
    const [sessions, ban] = await Promise.all([sql.findBy(Session, { playerId }), banOf(sql, playerId)]);
    this.pushes.sessionsBarred(
      sessions.map(({ id }) => id),
      ban?.toJSON() ?? null,
    );
  }
}
