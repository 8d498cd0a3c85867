import { Controller } from '@nestjs/common';
import { type Call, deletePlayer, erasePlayer, exportPlayerData, type ReplyOf } from '@parlor/contracts';
import { type Command, EventStore } from '@parlor/event-store';
import { Answers } from '@parlor/messaging';
import { DataSource, IsNull } from 'typeorm';
import { nameKeysOf, strikeFromAuditLog } from '../audit/mentions';
import { apiTokensOf } from '../bots/api-tokens';
import { Credentials } from '../credentials/credentials.entity';
import { Passwords } from '../credentials/passwords';
import { decideModeration } from '../moderation/moderation';
import { decideDeletion } from '../players/decide';
import { Identity } from '../players/identity.entity';
import type { Player, PlayerEvent } from '../players/player';
import { players } from '../players/player.aggregate';
import { Profiles } from '../players/profiles';
import { Leaderboard } from '../ranks/leaderboard';
import { Session } from '../sessions/session.entity';
import { Sessions } from '../sessions/sessions';

@Controller()
export class LeavingController {
  constructor(
    private readonly store: EventStore,
    private readonly dataSource: DataSource,
    private readonly passwords: Passwords,
    private readonly sessions: Sessions,
    private readonly profiles: Profiles,
    private readonly leaderboard: Leaderboard,
  ) {}

  @Answers(exportPlayerData)
  async export({ playerId }: Call<typeof exportPlayerData>): Promise<ReplyOf<typeof exportPlayerData>> {
    const sessions = await this.dataSource.manager.find(Session, {
      where: { playerId, apiTokenName: IsNull() },
      order: { openedAt: 'DESC' },
    });
    return {
      sections: {
        profile: [await this.profiles.of(playerId)],
        statistics: [await this.profiles.statisticsOf(playerId)],
        sessions: sessions.map(({ openedAt, seenAt }) => ({ openedAt, seenAt })),
        apiTokens: await apiTokensOf(this.dataSource.manager, playerId),
      },
    };
  }

  @Answers(deletePlayer)
  async delete({ playerId, input }: Call<typeof deletePlayer>): Promise<ReplyOf<typeof deletePlayer>> {
    const found = await this.dataSource.manager.findOneBy(Credentials, { playerId });
    const knowsPassword =
      found !== null && (await this.passwords.matches(input.password ?? '', found.passwordHash));
    await this.erase(playerId, { decide: (player) => decideDeletion(player, knowsPassword) });
    return {};
  }

  @Answers(erasePlayer)
  async eraseForAdmin({ input }: Call<typeof erasePlayer>): Promise<ReplyOf<typeof erasePlayer>> {
    await this.erase(input.id, {
      commandId: input.commandId && `erase/${input.commandId}`,
      decide: (player) => decideModeration(player, 'AccountDeleted'),
    });
    return {};
  }

  private async erase(playerId: string, command: Command<Player, PlayerEvent>): Promise<void> {
    const outcome = await this.sessions.ending((end) =>
      this.store.streams(players).execute(playerId, {
        ...command,
        async alongside(sql) {
          const names = await nameKeysOf(sql, playerId);
          // First, so that a sign-in under way either fails or has its session ended below.
          await sql.delete(Credentials, { playerId });
          await sql.delete(Identity, { playerId });
          await end(sql, playerId, { apiTokensToo: true });
          await strikeFromAuditLog(sql, playerId, names);
        },
      }),
    );
    void this.leaderboard.follow(outcome);
  }
}
